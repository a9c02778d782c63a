import type { ReactNode } from "react";
import { AskLink } from "~/ui/contact-links";
import { useLayout } from "~/ui/layout";
import { BookLink } from "~/ui/link";
import { ClosingBand } from "~/ui/sections/closing-band";

/** Its words are in the catalogue, so that a translated article needs no file but its own. */
export function Invitation(): ReactNode {
  const { article, actions } = useLayout().words;
  return (
    <ClosingBand heading={article.closingHeading} text={article.closingText}>
      <BookLink className="button button-ink">{actions.bookAnAppointment}</BookLink>
      <AskLink className="button" />
    </ClosingBand>
  );
}
