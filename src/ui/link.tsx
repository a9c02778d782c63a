import { Calendar03Icon } from "@hugeicons/core-free-icons";
import type { ComponentProps, ReactNode } from "react";
import { pathIn } from "~/domain/language";
import { paths, withQuery } from "~/domain/paths";
import { Icon } from "./icon";
import { useLayout } from "./layout";

type AnchorProps = ComponentProps<"a">;

function MarkedAsEnglish({ children }: { children: ReactNode }): ReactNode {
  const { words } = useLayout();
  const marked = (
    <>
      {children}
      <span className="english-mark">
        <span aria-hidden="true" title={words.shell.inEnglish} />
        <span className="sr-only"> ({words.shell.inEnglish})</span>
      </span>
    </>
  );
  // Many links are flex rows, in which the mark would stand beside wrapped words and not follow them.
  return typeof children === "string" ? <span>{marked}</span> : marked;
}

/** A link to one of our pages: in the reader's language if it exists there, else marked as English. */
export function Link({ to, children, ...anchor }: { to: string } & Omit<AnchorProps, "href">): ReactNode {
  const { language, translatedPaths, path } = useLayout();
  const translated = translatedPaths?.includes(to.replace(/[?#].*/, "")) ?? true;
  return (
    <a
      href={translated ? pathIn(language, to) : to}
      hrefLang={translated ? undefined : "en"}
      aria-current={to === path ? "page" : undefined}
      {...anchor}
    >
      {translated ? children : <MarkedAsEnglish>{children}</MarkedAsEnglish>}
    </a>
  );
}

export function OutsideLink({ children, ...anchor }: AnchorProps): ReactNode {
  const { words } = useLayout();
  return (
    <a target="_blank" rel="noopener noreferrer" {...anchor}>
      {children}
      <span className="sr-only"> ({words.shell.newTab})</span>
    </a>
  );
}

/** Opens the doctor-listing site if the clinic has one, and otherwise our form with the service chosen. */
export function ListingLink({ service, ...anchor }: { service?: string } & Omit<AnchorProps, "href">): ReactNode {
  const { listingUrl } = useLayout().clinic;
  return listingUrl ? (
    <OutsideLink href={listingUrl} {...anchor} />
  ) : (
    <Link to={withQuery(paths.quickForm, { service })} {...anchor} />
  );
}

export function SkipLink(): ReactNode {
  const { words } = useLayout();
  return (
    <a href="#content" className="button button-ink fixed top-2 left-2 z-50 not-focus:-translate-y-20 print:hidden">
      {words.shell.skipToContent}
    </a>
  );
}

interface Props {
  /** The slug of a treatment for the form to start with. */
  service?: string;
  className: string;
  children: ReactNode;
}

/** Always opens the quick form, where a ListingLink may leave the site. */
export function BookLink({ service, className, children }: Props): ReactNode {
  return (
    <Link to={withQuery(paths.quickForm, { service })} className={className}>
      <Icon of={Calendar03Icon} />
      {children}
    </Link>
  );
}
