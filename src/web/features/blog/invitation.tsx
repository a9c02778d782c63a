import { Calendar03Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { paths } from "~/domain/paths";
import { ClosingBand } from "~/web/ui/closing-band";
import { useFrame } from "~/web/ui/frame";
import { Icon } from "~/web/ui/icon";
import { Link } from "~/web/ui/link";
import { WhatsappLink } from "~/web/ui/whatsapp-link";

/** Its words are in the catalogue, so that a translated article needs no file but its own. */
export function Invitation(): ReactNode {
  const { article, actions } = useFrame().words;
  return (
    <ClosingBand heading={article.closingHeading} text={article.closingText}>
      <Link to={paths.quickForm} className="button button-ink">
        <Icon of={Calendar03Icon} />
        {actions.bookAnAppointment}
      </Link>
      <WhatsappLink className="button">{actions.askOnWhatsapp}</WhatsappLink>
    </ClosingBand>
  );
}
