import { Calendar03Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { paths } from "~/domain/paths";
import { ClosingBand } from "./closing-band";
import { useFrame } from "./frame";
import { Icon } from "./icon";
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
      <Link to={paths.quickForm} className="button button-ink">
        <Icon of={Calendar03Icon} />
        {actions.bookAnAppointment}
      </Link>
      <Link to={paths.contact} className="button">
        {actions.contactUs}
      </Link>
    </ClosingBand>
  );
}
