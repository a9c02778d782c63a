import { paths } from "~/domain/paths";
import { inlined, type PageContext, type PublicPage, type View, view } from "~/site/rendering/page.server";
import { generalReviews } from "~/site/rendering/selections.server";
import GalleryPage from "./gallery.page";

/** Keeps a page light however many photos there are, and fills its rows of three and four. */
const PICTURES_A_PAGE = 21;

export function galleryPages(context: PageContext): PublicPage[] {
  const { site, content, locale } = context;
  if (!content.pages.gallery) return [];
  const { title, description, heading, intro, invitation, closing } = content.pages.gallery;
  const invites = site.switches.testimonials;
  const all = content.gallery.toSorted((a, b) => a.category.localeCompare(b.category));
  const pages = Array.from({ length: Math.max(1, Math.ceil(all.length / PICTURES_A_PAGE)) }, (_, index) =>
    index === 0 ? paths.gallery : `${paths.gallery}/${index + 1}`,
  );

  const pageView = (index: number): View => {
    const items = all.slice(index * PICTURES_A_PAGE, (index + 1) * PICTURES_A_PAGE);
    const numbered = (words: string): string =>
      index === 0 ? words : `${words} (${locale.words.gallery.page(index + 1)})`;
    const lead = items[0] ? inlined(site, items[0].picture) : null;
    const reviews = generalReviews(context, 3, 9);
    return view(
      GalleryPage,
      { heading, intro, items, lead, pages, reviews, closing: invites ? invitation : closing, invites },
      { title: numbered(title), description: numbered(description), picture: items[0]?.picture },
    );
  };
  return pages.map((path, index) => ({ path, view: () => pageView(index) }));
}
