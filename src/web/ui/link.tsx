import type { ComponentProps, ReactNode } from "react";
import { pathIn } from "~/domain/language";
import { paths, withQuery } from "~/domain/paths";
import { useFrame } from "./frame";

type AnchorProps = ComponentProps<"a">;

/** A link to one of our pages: in the reader's language if it exists there, else marked as English. */
export function Link({ to, children, ...anchor }: { to: string } & Omit<AnchorProps, "href">): ReactNode {
  const { language, translatedPaths, path, words } = useFrame();
  const translated = translatedPaths?.includes(to.replace(/[?#].*/, "")) ?? true;
  return (
    <a
      href={translated ? pathIn(language, to) : to}
      hrefLang={translated ? undefined : "en"}
      aria-current={to === path ? "page" : undefined}
      {...anchor}
    >
      {children}
      {!translated && (
        <span className="whitespace-nowrap font-normal font-sans text-[0.75rem]"> ({words.shell.inEnglish})</span>
      )}
    </a>
  );
}

export function OutsideLink({ children, ...anchor }: AnchorProps): ReactNode {
  const { words } = useFrame();
  return (
    <a target="_blank" rel="noopener noreferrer" {...anchor}>
      {children}
      <span className="sr-only"> ({words.shell.newTab})</span>
    </a>
  );
}

/** Opens the doctor-listing site if the clinic has one, and otherwise our form with the service chosen. */
export function ListingLink({ service, ...anchor }: { service?: string } & Omit<AnchorProps, "href">): ReactNode {
  const { listingUrl } = useFrame().clinic;
  return listingUrl ? (
    <OutsideLink href={listingUrl} {...anchor} />
  ) : (
    <Link to={withQuery(paths.quickForm, { service })} {...anchor} />
  );
}
