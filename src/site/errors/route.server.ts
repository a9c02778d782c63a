import { PAGE_SCHEMAS } from "~/content/schemas/pages";
import type { Pages } from "~/content/site";
import { paths } from "~/domain/paths";
import type { PublicPage } from "~/site/rendering/page.server";
import { type PageContext, type View, view } from "~/site/rendering/page.server";
import ErrorPage from "./error.page";
import NotFoundPage from "./not-found.page";

export function notFoundView({ locale }: PageContext): View {
  return view(NotFoundPage, {}, { title: locale.words.notFound.title, description: locale.words.notFound.text });
}

export function errorView({ locale }: PageContext, status: number): View {
  const { title, failed, tooLarge, unreadable } = locale.words.trouble;
  const refusal = status === 413 ? tooLarge : unreadable;
  const text = status >= 500 ? failed : refusal;
  return view(ErrorPage, { text }, { title, description: text });
}

// In English alone, as another language's missing page leads to the English one.
const TEXT =
  "We cannot show this page just now. Please call us. If it is hard to breathe or swallow, or bleeding will not stop, call 112.";

/** Gives the phone number at the address of each fixed page whose file has a mistake and no good copy. */
export function unavailablePages({ site, content, locale }: PageContext): PublicPage[] {
  if (content.language !== "en") return [];
  const head = { title: locale.words.trouble.title, description: TEXT };
  return (Object.keys(PAGE_SCHEMAS) as (keyof Pages)[])
    .filter((name) => !content.pages[name] && (name !== "offers" || site.switches.offers))
    .map((name) => ({ path: paths[name], unlisted: true, view: () => view(ErrorPage, { text: TEXT }, head) }));
}
