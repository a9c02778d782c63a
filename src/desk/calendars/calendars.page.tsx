import { type ReactNode, useState } from "react";
import { ActionButton } from "~/desk/cards/change-form";
import { deskPaths } from "~/desk/paths";
import { EmptyState, Heading, ValidationError, Warning } from "~/desk/shell/parts";
import { useHydrated } from "~/ui/browser-state";
import { Disclosure } from "~/ui/disclosure";

interface DentistLink {
  id: string;
  name: string;
  version: string;
  /** Empty when she has no link. */
  made: string;
  hasLeft: boolean;
}

interface Props {
  dentists: DentistLink[];
  /** The link that has just been made. */
  fresh: { name: string; address: string } | null;
  /** The site has an address that a phone can reach. */
  isPublic: boolean;
  error: string;
}

const STEPS: Record<string, string[]> = {
  iPhone: [
    "Open Calendar, and tap Calendars.",
    "Tap Add Calendar, then Add Subscription Calendar.",
    "Paste the link, and subscribe.",
  ],
  "Google Calendar and Android": [
    "On a computer, open calendar.google.com.",
    "Beside Other calendars, choose +, then From URL, and paste the link.",
    "On the phone, open the new calendar in Google Calendar's settings, and turn on Sync.",
  ],
};

function NewLink({ name, address }: { name: string; address: string }): ReactNode {
  const [news, setNews] = useState("");
  const hydrated = useHydrated();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address);
      setNews("Copied.");
    } catch {
      setNews("Not copied. Select the link and copy it.");
    }
  };
  return (
    <section className="mb-7 rounded-card bg-mint p-4 sm:p-7">
      <h2>The link for {name}</h2>
      <p className="text-label">
        Copy it now, as it cannot be shown later. Anyone who has it sees the times and initials.
      </p>
      <p translate="no" className="my-3 select-all rounded-field bg-white px-4 py-3 font-semibold text-label">
        {address}
      </p>
      <div className="flex min-h-11 flex-wrap items-center gap-x-4 gap-y-2">
        {hydrated && (
          <button type="button" onClick={copy} className="button button-small button-ink">
            Copy the link
          </button>
        )}
        <p role="status" className="text-label">
          {news}
        </p>
      </div>
    </section>
  );
}

function DentistRow({ id, name, version, made, hasLeft }: DentistLink): ReactNode {
  const whose = <span className="sr-only"> for {name}</span>;
  return (
    <li className="border-line border-t py-3">
      <form method="post" action={deskPaths.calendars}>
        <input type="hidden" name="dentist" value={id} />
        <input type="hidden" name="version" value={version} />
        <div className="flex items-center justify-between gap-3">
          <div>
            <p className="font-semibold">{name}</p>
            <p className="text-small text-soft">
              {hasLeft ? "No longer in the diary, so the link shows nothing" : made || "No link"}
            </p>
          </div>
          {!made && (
            <ActionButton value="make" className="flex-none">
              Make a link{whose}
            </ActionButton>
          )}
        </div>
        {made && (
          <details>
            <summary className="link tap text-label">
              {hasLeft ? "Revoke" : "Replace or revoke"}
              {whose}
            </summary>
            <p className="mb-3 text-label">The present link stops working at once.</p>
            <div className="flex flex-wrap gap-2">
              {!hasLeft && <ActionButton value="make">Replace the link</ActionButton>}
              <ActionButton value="revoke" className="text-error">
                Revoke the link
              </ActionButton>
            </div>
          </details>
        )}
      </form>
    </li>
  );
}

export default function CalendarsPage({ dentists, fresh, isPublic, error }: Props): ReactNode {
  return (
    <div className="wrap-anywhere">
      <ValidationError text={error} />
      <Heading
        title="Dentists' calendars"
        intro="A link puts a dentist's own visits in their phone's calendar. It shows the time, the branch and the patient's initials."
      />
      {dentists.length === 0 ? (
        <EmptyState title="No dentists in the diary yet">
          The owner can add each dentist's days or treatments to the team, under Site. Visits then have a dentist.
        </EmptyState>
      ) : (
        <div className="grid grid-cols-1 items-start gap-x-14 gap-y-9 lg:grid-cols-[minmax(0,7fr)_minmax(0,5fr)]">
          <div>
            {!isPublic && <Warning>The site has no public address yet, so a phone cannot reach these links.</Warning>}
            {fresh && <NewLink {...fresh} />}
            <ul>
              {dentists.map((one) => (
                <DentistRow key={one.id} {...one} />
              ))}
            </ul>
          </div>
          <section className="panel">
            <h2 className="mb-3">Adding it to a phone</h2>
            {Object.entries(STEPS).map(([title, steps]) => (
              <Disclosure key={title} title={title} open={fresh !== null}>
                <ol className="grid list-decimal gap-1 pl-5 text-label">
                  {steps.map((step) => (
                    <li key={step}>{step}</li>
                  ))}
                </ol>
              </Disclosure>
            ))}
            <p className="mt-4 text-small text-soft">
              A phone fetches changes in its own time, and Google can take a day. Tell the dentist of any change for
              today or tomorrow.
            </p>
          </section>
        </div>
      )}
    </div>
  );
}
