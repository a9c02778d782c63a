import { type PageContext, type PublicPage, view } from "~/site/rendering/page.server";
import OwnersPage from "./own.page";

export function ownPages({ content }: PageContext): PublicPage[] {
  return content.ownPages
    .filter(({ language }) => language === content.language)
    .map((page) => ({
      path: page.path,
      view: () => view(OwnersPage, page, { title: page.title, description: page.description ?? page.title }),
    }));
}
