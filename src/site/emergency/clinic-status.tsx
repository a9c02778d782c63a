import type { ReactNode } from "react";
import { phoneStatus, soonestBranch } from "~/domain/clinic-status";
import type { Instant } from "~/domain/time";
import { useNow } from "~/ui/browser-state";
import { describeOpening, StatusDot } from "~/ui/hours";
import { useLayout } from "~/ui/layout";

/** One line, whose height is reserved until the time is known. */
export function PhoneStatus({ className }: { className: string }): ReactNode {
  const { clinic, words, format } = useLayout();
  const now = useNow();
  const status = now === null ? null : phoneStatus(clinic, now);
  return (
    <p className={`min-h-6 truncate text-label leading-6 ${className}`}>
      {status && (status.open ? words.reach.answeredUntil(format.time(status.until)) : words.reach.unanswered)}
    </p>
  );
}

function LiveStatus({ now }: { now: Instant }): ReactNode {
  const layout = useLayout();
  const branch = soonestBranch(layout.clinic, now);
  if (!branch) return null;
  const { open, text } = describeOpening(layout, branch.id, now);
  return (
    <div className="absolute inset-0">
      <p className="heading flex items-center gap-2 whitespace-nowrap text-h4 leading-7">
        <StatusDot open={open} />
        {open ? text : layout.words.reach.closedNow}
      </p>
      <p className="truncate">{open ? branch.name : `${text} · ${branch.name}`}</p>
      <PhoneStatus className="font-semibold" />
    </div>
  );
}

/** The phone hours, which are true at any time. Once the time is known, the live status takes their place and size. */
export function ClinicStatus(): ReactNode {
  const { clinic, words, format } = useLayout();
  const now = useNow();
  return (
    <div className="relative mt-1 min-h-19 text-label leading-6 lg:mt-6">
      <div className={now === null ? undefined : "invisible"}>
        <p className="heading text-h4 leading-7">{words.shell.officeHours}</p>
        <p className="text-small leading-6 sm:text-label">{format.weekLine(clinic.officeHours)}</p>
      </div>
      {now !== null && <LiveStatus now={now} />}
    </div>
  );
}
