import type { ReactNode } from "react";
import type { GettingHere } from "~/content/site";
import type { Branch } from "~/domain/clinic";
import { mapLinks, paths, withQuery } from "~/domain/paths";
import { spacedPhone, telLink } from "~/domain/phone";
import { MapLink } from "~/ui/contact-links";
import { Facts } from "~/ui/facts";
import { HoursList, OpenNow } from "~/ui/hours";
import { Image } from "~/ui/image";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";

function Directions({ name, facts }: { name: string; facts: GettingHere }): ReactNode {
  const { gettingHere } = useLayout().words;
  const lines = (["landmark", "parking", "access"] as const).flatMap((fact): [string, string][] =>
    facts[fact] ? [[gettingHere[fact], facts[fact]]] : [],
  );
  if (lines.length === 0 && !facts.doorPicture) return null;
  return (
    <>
      <h3 className="mt-8 mb-3">{gettingHere.heading}</h3>
      {lines.length > 0 && <Facts lines={lines} />}
      {facts.doorPicture && (
        <Image
          picture={facts.doorPicture}
          alt={gettingHere.door(name)}
          sizes="(min-width: 64rem) 28rem, 90vw"
          className="mt-3 aspect-[4/3] w-full rounded-card"
        />
      )}
    </>
  );
}

export function BranchDetails({ branch, gettingHere }: { branch: Branch; gettingHere?: GettingHere }): ReactNode {
  const { actions, branches } = useLayout().words;
  const { directions, place } = mapLinks(branch.mapQuery);
  const outward = (href: string, label: string): ReactNode => (
    <MapLink href={href} branchName={branch.name}>
      {label}
    </MapLink>
  );
  return (
    <section className="border-line not-first:mt-10 not-first:border-t not-first:pt-10">
      <h2 className="mb-2">{branch.name}</h2>
      <OpenNow branch={branch.id} />
      <address className="my-3 text-lead not-italic">{branch.address}</address>
      <HoursList hours={branch.hours} />
      <div className="my-3 flex flex-wrap gap-x-6">
        {gettingHere?.phone && (
          <a href={telLink(gettingHere.phone)} className="link tap text-label">
            {actions.callNumber(spacedPhone(gettingHere.phone))}
          </a>
        )}
        {outward(directions, actions.directions)}
        {outward(place, actions.viewOnMap)}
      </div>
      <Link to={withQuery(paths.quickForm, { branch: branch.id })} className="button button-book">
        {branches.bookAt(branch.name)}
      </Link>
      {gettingHere && <Directions name={branch.name} facts={gettingHere} />}
    </section>
  );
}
