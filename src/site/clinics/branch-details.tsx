import type { ReactNode } from "react";
import type { Branch } from "~/domain/clinic";
import { mapLinks, paths, withQuery } from "~/domain/paths";
import { MapLink } from "~/ui/contact-links";
import { HoursList, OpenNow } from "~/ui/hours";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";

export function BranchDetails({ branch }: { branch: Branch }): ReactNode {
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
        {outward(directions, actions.directions)}
        {outward(place, actions.viewOnMap)}
      </div>
      <Link to={withQuery(paths.quickForm, { branch: branch.id })} className="button button-book">
        {branches.bookAt(branch.name)}
      </Link>
    </section>
  );
}
