import type { ReactNode } from "react";
import { CallLink } from "~/web/ui/call-link";
import { useLayout } from "~/web/ui/frame";
import { PageHead } from "~/web/ui/sections/page-head";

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
