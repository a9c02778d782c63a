import { Calendar03Icon } from "@hugeicons/core-free-icons";
import type { ComponentProps, ReactNode } from "react";
import { pathIn } from "~/domain/language";
import { FORM_AT, paths, withQuery } from "~/domain/paths";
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

/** A link that has a query has made its own choice. */
function withService(to: string, service: string | undefined): string {
  const form = FORM_AT[to];
  return form && form !== "contact" ? withQuery(to, { service }) : to;
}

/** A link to one of our pages: in the reader's language if it exists there, else marked as English. */
export function Link({ to, children, ...anchor }: { to: string } & Omit<AnchorProps, "href">): ReactNode {
  const { language, translatedPaths, path, service } = useLayout();
  const address = withService(to, service);
  const translated = translatedPaths?.includes(to.replace(/[?#].*/, "")) ?? true;
  return (
    <a
      href={translated ? pathIn(language, address) : address}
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

/** Opens the doctor-listing site if the clinic has one, and otherwise our form. */
export function ListingLink(anchor: Omit<AnchorProps, "href">): ReactNode {
  const { listingUrl } = useLayout().clinic;
  return listingUrl ? <OutsideLink href={listingUrl} {...anchor} /> : <Link to={paths.quickForm} {...anchor} />;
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
  className: string;
  children: ReactNode;
}

/** Always opens the quick form, where a ListingLink may leave the site. */
export function BookLink({ className, children }: Props): ReactNode {
  return (
    <Link to={paths.quickForm} className={className}>
      <Icon of={Calendar03Icon} />
      {children}
    </Link>
  );
}
