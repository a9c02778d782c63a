import type { ReactNode } from "react";
import { paths } from "~/domain/paths";
import { useLayout } from "~/ui/layout";
import { BookLink, Link } from "~/ui/link";
import { Sprig } from "~/ui/orange-motifs";

interface Props {
  heading: string;
  text: string;
  /** The buttons. The one for booking is "button button-ink". */
  children: ReactNode;
}

/** The sun band that closes a page. */
export function ClosingBand({ heading, text, children }: Props): ReactNode {
  // With no sprig to leave room for, the buttons take its place.
  const layout = useLayout().look.orangeMotifs
    ? "pt-36 pb-14 md:py-24 md:pr-64"
    : "items-center justify-between gap-12 py-section xl:flex";
  return (
    <section className="relative overflow-hidden bg-sun">
      <Sprig className="top-2 w-40 md:w-64 lg:w-[min(33%,27rem)]" />
      <div className={`wrap relative ${layout}`}>
        <div>
          <h2 className="max-w-xl">{heading}</h2>
          <p className="mt-4 max-w-lg text-lead">{text}</p>
        </div>
        <div className="buttons mt-7">{children}</div>
      </div>
    </section>
  );
}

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
