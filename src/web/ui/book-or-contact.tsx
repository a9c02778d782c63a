import type { ReactNode } from "react";
import { paths } from "~/domain/paths";
import { BookLink } from "./book-link";
import { ClosingBand } from "./closing-band";
import { useFrame } from "./frame";
import { Link } from "./link";

export interface Passage {
  heading: string;
  text: string;
}

/** The closing band with its usual two buttons. */
export function BookOrContact({ heading, text }: Passage): ReactNode {
  const { actions } = useFrame().words;
  return (
    <ClosingBand heading={heading} text={text}>
      <BookLink className="button button-ink">{actions.bookAnAppointment}</BookLink>
      <Link to={paths.contact} className="button">
        {actions.contactUs}
      </Link>
    </ClosingBand>
  );
}
