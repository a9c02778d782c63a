import type { ReactNode } from "react";
import { paths } from "~/domain/paths";
import { BookLink } from "~/web/ui/book-link";
import { useLayout } from "~/web/ui/frame";
import { Link } from "~/web/ui/link";
import { ClosingBand } from "./closing-band";

export interface Passage {
  heading: string;
  text: string;
}

/** The closing band with its usual two buttons. */
export function BookOrContact({ heading, text }: Passage): ReactNode {
  const { actions } = useLayout().words;
  return (
    <ClosingBand heading={heading} text={text}>
      <BookLink className="button button-ink">{actions.bookAnAppointment}</BookLink>
      <Link to={paths.contact} className="button">
        {actions.contactUs}
      </Link>
    </ClosingBand>
  );
}
