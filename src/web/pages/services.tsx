import { ArrowDown02Icon, Calendar03Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Pages } from "~/content/site";
import { paths } from "~/domain/paths";
import { GUIDE_ANCHOR } from "~/web/features/care/anchors";
import { Catalogue, type ServiceGroup } from "~/web/features/care/catalogue";
import { Guide } from "~/web/features/care/guide";
import { useLayout } from "~/web/ui/frame";
import { Icon } from "~/web/ui/icon";
import { Link, ListingLink } from "~/web/ui/link";
import { ClosingBand } from "~/web/ui/sections/closing-band";
import { Faqs } from "~/web/ui/sections/faqs";
import { IllustratedPoints } from "~/web/ui/sections/illustrated-points";
import { PageHead } from "~/web/ui/sections/page-head";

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
