import { ArrowDown02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Pages } from "~/content/site";
import { mapLinks } from "~/domain/paths";
import { FirstAid } from "~/web/features/care/first-aid";
import { Urgency } from "~/web/features/care/urgency";
import { CallLink } from "~/web/ui/call-link";
import { useLayout } from "~/web/ui/frame";
import { HoursList, OpenNow } from "~/web/ui/hours";
import { Icon } from "~/web/ui/icon";
import { MapLink } from "~/web/ui/map-link";
import { BookOrContact } from "~/web/ui/sections/book-or-contact";
import { PageHead } from "~/web/ui/sections/page-head";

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
