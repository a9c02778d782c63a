import type { ReactNode } from "react";
import { CallLink } from "~/ui/contact-links";
import { useLayout } from "~/ui/layout";
import { PageHead } from "~/ui/sections/headings";

export default function VisitUnknownPage(): ReactNode {
  const { heading, text } = useLayout().words.visit.unknown;
  return (
    <>
      <PageHead heading={heading} intro={text} />
      <div className="wrap pt-8 pb-section">
        <CallLink className="button button-ink max-sm:w-full" />
      </div>
    </>
  );
}
