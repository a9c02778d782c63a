import { ArrowDown02Icon, Calendar03Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Pages } from "~/content/site";
import { paths } from "~/domain/paths";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link, ListingLink } from "~/ui/link";
import { ClosingBand } from "~/ui/sections/closing-band";
import { Faqs } from "~/ui/sections/faqs";
import { PageHead } from "~/ui/sections/headings";
import { IllustratedPoints } from "~/ui/sections/illustrated-points";
import { GUIDE_ANCHOR } from "./anchors";
import { Catalogue, type ServiceGroup } from "./catalogue";
import { Guide } from "./guide";

interface Props {
  page: Omit<Pages["services"], "title" | "description" | "categories">;
  groups: ServiceGroup[];
}

export default function ServicesPage({ page, groups }: Props): ReactNode {
  const { actions } = useLayout().words;
  return (
    <>
      <PageHead heading={page.heading} intro={page.intro}>
        {page.guide && (
          <a href={`#${GUIDE_ANCHOR}`} className="button mt-5">
            {page.guide.heading}
            <Icon of={ArrowDown02Icon} />
          </a>
        )}
      </PageHead>
      <Catalogue groups={groups} />
      {page.guide && <Guide {...page.guide} />}
      {page.why && <IllustratedPoints {...page.why} />}
      <Faqs faqs={page.faqs} />
      <ClosingBand {...page.closing}>
        <ListingLink className="button button-ink">
          <Icon of={Calendar03Icon} />
          {actions.bookAnAppointment}
        </ListingLink>
        <Link to={paths.contact} className="button">
          {actions.contactUs}
        </Link>
      </ClosingBand>
    </>
  );
}
