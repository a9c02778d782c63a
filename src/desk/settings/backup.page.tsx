import { Download01Icon, SquareLock02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { OwnerScreen } from "~/desk/editor/parts";
import { deskPaths } from "~/desk/paths";
import { ValidationError, Warning } from "~/desk/shell/parts";
import { Icon } from "~/ui/icon";

interface Props {
  last: { when: string; hasContent: boolean } | null;
  isOverdue: boolean;
  /** False while the bundled sample stands in. */
  hasOwnContent: boolean;
  daysKept: number;
  size: string;
  /** Why the download did not start. */
  failure: string;
}

const DATA = "requests, visits and staff accounts";
const EVERYTHING = "requests, visits, staff accounts, and the site's words and photos";

function DailyBackup({ last, isOverdue, hasOwnContent, daysKept }: Props): ReactNode {
  return (
    <section className="panel grid gap-2">
      <h2>On the server</h2>
      {isOverdue && (
        <Warning href={deskPaths.problems} action="See why">
          Today's backup has not been made. Download a copy now.
        </Warning>
      )}
      <p className="font-semibold">{last ? `Last backup: ${last.when}` : "No backup has been made yet."}</p>
      {last && (
        <p className="text-label">
          It holds your {last.hasContent ? EVERYTHING : DATA}.
          {hasOwnContent && !last.hasContent && " The site's words and photos are not in it yet."}
        </p>
      )}
      <p className="text-label text-soft">
        The server makes one each night and keeps it for {daysKept} days. If the server is lost, these go with it.
      </p>
    </section>
  );
}

function Download({ hasOwnContent, size }: Props): ReactNode {
  return (
    <section className="panel grid gap-3">
      <h2>Your own copy</h2>
      <p className="text-label">
        One file with your {hasOwnContent ? EVERYTHING : DATA}, as they are now. Download one each week, and after big
        changes.
      </p>
      <p className="flex gap-3 rounded-field bg-sky px-4 py-3 text-label">
        <Icon of={SquareLock02Icon} className="mt-0.5" />
        <span>
          <strong>Keep the file private.</strong> It holds patients' details and any mail password that you have saved.
          Do not send it to a group, and delete your older copies.
        </span>
      </p>
      {/* With a `download` attribute, Chrome would save the sign-in page or an error as if it were the backup. */}
      <a href={deskPaths.backupDownload} className="button button-ink sm:justify-self-start">
        <Icon of={Download01Icon} />
        Download a backup
      </a>
      <p className="text-label text-soft">About {size}. Your browser shows its progress, and puts it in Downloads.</p>
    </section>
  );
}

export default function BackupPage(props: Props): ReactNode {
  return (
    <OwnerScreen title="Backup">
      <ValidationError text={props.failure} />
      <div className="grid grid-cols-1 gap-5">
        <DailyBackup {...props} />
        <Download {...props} />
        <section className="mt-3">
          <h2>To bring a backup back</h2>
          <p className="mt-1 text-label text-soft">
            Give the file to whoever runs the site. They run{" "}
            <code className="whitespace-nowrap">dental-site restore</code> with it, on this server or a new one. The
            server's own settings, such as its web address, are not restored and must be set again on a new one.
          </p>
        </section>
      </div>
    </OwnerScreen>
  );
}
