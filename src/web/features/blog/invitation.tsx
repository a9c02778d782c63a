import type { ReactNode } from "react";
import { BookLink } from "~/web/ui/book-link";
import { useLayout } from "~/web/ui/frame";
import { ClosingBand } from "~/web/ui/sections/closing-band";
import { WhatsappLink } from "~/web/ui/whatsapp-link";

/** Its words are in the catalogue, so that a translated article needs no file but its own. */
export function Invitation(): ReactNode {
  const { article, actions } = useLayout().words;
  return (
    <ClosingBand heading={article.closingHeading} text={article.closingText}>
      <BookLink className="button button-ink">{actions.bookAnAppointment}</BookLink>
      <WhatsappLink className="button">{actions.askOnWhatsapp}</WhatsappLink>
    </ClosingBand>
  );
}
