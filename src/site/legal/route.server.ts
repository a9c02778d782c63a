import { paths } from "~/domain/paths";
import { type PageContext, type PublicPage, view } from "~/site/rendering/page.server";
import LegalPage from "./legal.page";

export function legalPages({ content }: PageContext): PublicPage[] {
  return (["privacy", "terms"] as const).flatMap((name) => {
    const file = content.pages[name];
    if (!file) return [];
    const { description, ...page } = file;
    const head = { title: page.title, description };
    return [{ path: paths[name], lastModified: page.updated, view: () => view(LegalPage, page, head) }];
  });
}
