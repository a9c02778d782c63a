import { PAGE_SCHEMAS } from "~/content/pages/index";
import type { Pages } from "~/content/site";
import { paths } from "~/domain/paths";
import { type PageContext, type PublicPage, view } from "~/server/page";
import ErrorPage from "~/web/pages/trouble";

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
