import { ArrowRight02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { mapLinks, paths, withQuery } from "~/domain/paths";
import { preselectQuery } from "~/domain/preselect";
import type { BookingForm } from "~/domain/request";
import { CallLink } from "~/ui/contact-links";
import { HoursList } from "~/ui/hours";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link, OutsideLink } from "~/ui/link";
import type { RequestForm } from "./use-request-form";

const FORM_PATHS: [BookingForm, string][] = [
  ["quick", paths.quickForm],
  ["exact", paths.exactForm],
  ["family", paths.familyForm],
];

/** Comes before the form, since someone in danger must not wait for a reply. */
export function UrgentHelp(): ReactNode {
  const { booking } = useLayout().words;
  return (
    <div className="rounded-card border border-transparent bg-mint p-5 max-lg:py-3">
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

/** Links to the two other forms, carrying over the branch, treatment and plan. */
export function OtherForms({ state: { setup, answers } }: { state: RequestForm }): ReactNode {
  const { booking } = useLayout().words;
  const query = preselectQuery(answers, setup.plans);
  return (
    <nav aria-label={booking.otherWays} className="mt-2 flex flex-wrap gap-x-6">
      {FORM_PATHS.filter(([form]) => form !== setup.form).map(([form, path]) => (
        <Link key={form} to={withQuery(path, query)} className="link tap text-label">
          {booking.ways[form]}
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
      <Note heading={words.booking.hours}>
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
