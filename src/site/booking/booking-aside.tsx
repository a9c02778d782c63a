import { ArrowRight02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { mapLinks, paths } from "~/domain/paths";
import type { BookingForm } from "~/domain/request";
import { useQueryString } from "~/ui/browser-state";
import { CallLink } from "~/ui/contact-links";
import { HoursList } from "~/ui/hours";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link, OutsideLink } from "~/ui/link";

const FORM_PATHS: [BookingForm, string][] = [
  ["quick", paths.quickForm],
  ["exact", paths.exactForm],
  ["family", paths.familyForm],
];

/** Comes before the form on a phone, since someone in danger must not wait for a reply. */
export function UrgentLine(): ReactNode {
  const { booking } = useLayout().words;
  return (
    <p className="flex flex-wrap items-center gap-x-4 border-line border-b text-small lg:hidden">
      <span className="font-semibold text-oxide">{booking.inPainShort}</span>
      <CallLink className="link tap gap-1">{booking.callShort}</CallLink>
      <Link to={paths.emergency} className="link tap">
        {booking.firstAidShort}
      </Link>
    </p>
  );
}

export function UrgentHelp(): ReactNode {
  const { booking } = useLayout().words;
  return (
    <div className="rounded-card border border-transparent bg-mint p-5">
      <h2 className="text-h4">{booking.inPain}</h2>
      <CallLink className="link tap text-label" />
      <p className="text-small text-soft">
        <span>{booking.call112} </span>
        <Link to={paths.emergency} className="link">
          {booking.firstAid}
        </Link>
      </p>
    </div>
  );
}

/** Links to the two other forms. They repeat the link that led here; the answers follow through the tab's draft. */
export function OtherForms({ current }: { current: BookingForm }): ReactNode {
  const { words, query } = useLayout();
  const preselections = useQueryString(query);
  return (
    <nav aria-label={words.booking.otherWays} className="grid justify-items-start">
      <h2 className="text-h4">{words.booking.otherWays}</h2>
      {FORM_PATHS.filter(([form]) => form !== current).map(([form, path]) => (
        <Link key={form} to={path + preselections} className="link tap text-label">
          {words.booking.ways[form]}
          <Icon of={ArrowRight02Icon} />
        </Link>
      ))}
    </nav>
  );
}

function Note({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <div className="border-line border-t py-5">
      <h2 className="mb-3 text-h4">{heading}</h2>
      {children}
    </div>
  );
}

export function ClinicNotes({ reasons }: { reasons: string[] }): ReactNode {
  const { clinic, words } = useLayout();
  return (
    <div>
      <Note heading={words.shell.officeHours}>
        <HoursList hours={clinic.officeHours} />
      </Note>
      <Note heading={words.booking.locations}>
        {clinic.branches.map(({ id, name, address, mapQuery }) => (
          <div key={id} className="mt-3 text-label">
            <h3 className="font-sans text-label tracking-normal">{name}</h3>
            <p className="text-soft">{address}</p>
            <OutsideLink href={mapLinks(mapQuery).directions} className="link tap">
              {words.actions.directions}
              <span className="sr-only">: {name}</span>
            </OutsideLink>
          </div>
        ))}
      </Note>
      {reasons.length > 0 && (
        <Note heading={words.booking.reasons}>
          <ul className="grid list-disc gap-1.5 pl-5 text-label text-soft marker:text-orange">
            {reasons.map((reason) => (
              <li key={reason}>{reason}</li>
            ))}
          </ul>
        </Note>
      )}
    </div>
  );
}
