import { ArrowDown02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Pages } from "~/content/site";
import { mapLinks } from "~/domain/paths";
import { CallLink, MapLink } from "~/ui/contact-links";
import { HoursList, OpenNow } from "~/ui/hours";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { BookOrContact } from "~/ui/sections/closing-band";
import { PageHead } from "~/ui/sections/headings";
import { FirstAid } from "./first-aid";
import { Urgency } from "./urgency";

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

export default function EmergencyPage({
  page,
}: {
  page: Omit<Pages["emergency"], "title" | "description">;
}): ReactNode {
  return (
    <>
      <PageHead heading={page.heading} intro={page.intro}>
        <a href="#first-aid" className="link tap -mb-4">
          {page.firstAid.heading}
          <Icon of={ArrowDown02Icon} />
        </a>
      </PageHead>
      <Urgency page={page} />
      <FirstAid {...page.firstAid} />
      <Branches {...page.branches} />
      <BookOrContact {...page.closing} />
    </>
  );
}
