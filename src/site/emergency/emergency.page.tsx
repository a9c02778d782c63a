import { ArrowDown02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Pages } from "~/content/site";
import { mapLinks } from "~/domain/paths";
import { CallLink, MapLink } from "~/ui/contact-links";
import { HoursList, OpenNow } from "~/ui/hours";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { BookOrContact } from "~/ui/sections/closing-band";
import { ClinicStatus } from "./clinic-status";
import { FirstAid } from "./first-aid";
import { Urgency } from "./urgency";
import { type ClosedAdvice, WhileClosed } from "./while-closed";

function Branches({ heading, text }: Pages["emergency"]["branches"]): ReactNode {
  const { clinic, words } = useLayout();
  return (
    <section className="on-dark bg-leaf py-section">
      <div className="wrap grid grid-cols-1 gap-x-24 gap-y-6 lg:grid-cols-[5fr_8fr]">
        <div>
          <h2>{heading}</h2>
          <p className="mt-4 text-lead text-soft">{text}</p>
          <CallLink />
        </div>
        <ul className="points sm:grid-cols-2">
          {clinic.branches.map(({ id, name, address, hours, mapQuery }) => (
            <li key={id} className="grid content-start justify-items-start gap-1.5">
              <h3 className="text-h3">{name}</h3>
              <OpenNow branch={id} />
              <p className="text-label">{address}</p>
              <HoursList hours={hours} />
              <MapLink href={mapLinks(mapQuery).directions} branchName={name} className="link tap">
                {words.actions.directions}
              </MapLink>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

interface Props {
  page: Omit<Pages["emergency"], "title" | "description" | "whileClosed" | "swelling">;
  whileClosed: ClosedAdvice;
}

/** On a phone, the status and the advice come before the introduction, to fit on the first screen. */
function Opening({ page, whileClosed }: Props): ReactNode {
  return (
    <div className="bg-plaster">
      <div className="wrap grid grid-cols-1 gap-x-16 pt-2 pb-3 lg:grid-cols-2 lg:grid-rows-[auto_1fr] lg:py-12">
        <div>
          <h1 className="max-sm:text-h2 xl:text-[3.75rem]">{page.heading}</h1>
          <ClinicStatus />
        </div>
        <WhileClosed advice={whileClosed} numbers={page.numbers} />
        <div className="mt-4 lg:mt-6">
          <p className="max-w-measure text-lead text-soft">{page.intro}</p>
          <a href="#first-aid" className="link tap">
            {page.firstAid.heading}
            <Icon of={ArrowDown02Icon} />
          </a>
        </div>
      </div>
    </div>
  );
}

export default function EmergencyPage({ page, whileClosed }: Props): ReactNode {
  return (
    <>
      <Opening page={page} whileClosed={whileClosed} />
      <Urgency page={page} />
      <FirstAid {...page.firstAid} />
      <Branches {...page.branches} />
      <BookOrContact {...page.closing} />
    </>
  );
}
