import type { ReactNode } from "react";
import type { ServiceCategory } from "~/domain/clinic";
import type { Language } from "~/domain/language";
import { articlePath, paths } from "~/domain/paths";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { PageHead } from "~/ui/sections/headings";

interface Entry {
  to: string;
  name: string;
  language?: Language;
}

interface Props {
  posts: { slug: string; title: string; language: Language }[];
  morePosts: number;
}

const MAIN = ["home", "about", "services", "clinics", "gallery", "blog", "contact", "emergency"] as const;
const LEGAL = ["privacy", "terms", "sitemap"] as const;
const COSMETIC: ServiceCategory[] = ["cosmetic", "restorative"];

function Group(props: { heading: string; entries: Entry[]; className?: string; children?: ReactNode }): ReactNode {
  const { language: current } = useLayout();
  if (props.entries.length === 0) return null;
  return (
    <section className="border-line border-t pt-5">
      <h2 className="mb-3 text-h4">{props.heading}</h2>
      <ul className={props.className}>
        {props.entries.map(({ to, name, language = current }) => (
          <li key={to}>
            <Link to={to} className="link tap py-1.5 font-normal decoration-1">
              {language === current ? name : <span lang={language}>{name}</span>}
            </Link>
          </li>
        ))}
      </ul>
      {props.children}
    </section>
  );
}

export default function SitemapPage({ posts, morePosts }: Props): ReactNode {
  const { words, menu, offers, morePages } = useLayout();
  const { shell, sitemap, booking } = words;
  const page = (name: keyof typeof paths & keyof typeof shell): Entry => ({ to: paths[name], name: shell[name] });
  const services = (isCosmetic: boolean): Entry[] =>
    menu.filter(({ category }) => COSMETIC.includes(category) === isCosmetic);
  const forms = [
    { to: paths.quickForm, name: booking.quickTitle },
    { to: paths.familyFormAlias, name: booking.familyAliasTitle },
    { to: paths.familyForm, name: booking.familyTitle },
    { to: paths.exactForm, name: booking.exactTitle },
  ];

  return (
    <>
      <PageHead heading={shell.sitemap} intro={sitemap.intro} />
      <div className="wrap mt-10 mb-section grid grid-cols-1 gap-10 sm:grid-cols-2 lg:mt-14 lg:grid-cols-3">
        <Group
          heading={sitemap.main}
          entries={[...MAIN.map(page), ...(offers ? [page("offers")] : []), ...morePages]}
        />
        <Group heading={sitemap.general} entries={services(false)} />
        <Group heading={sitemap.cosmetic} entries={services(true)} />
        <Group heading={sitemap.booking} entries={forms} />
        <Group
          heading={sitemap.posts}
          entries={posts.map(({ slug, title, language }) => ({ to: articlePath(slug), name: title, language }))}
          className="max-h-80 overflow-y-auto rounded-field bg-mint px-4 py-2"
        >
          {morePosts > 0 && (
            <Link to={paths.blog} className="link tap mt-2">
              {sitemap.morePosts(morePosts)}
            </Link>
          )}
        </Group>
        <Group heading={sitemap.legal} entries={LEGAL.map(page)} />
      </div>
    </>
  );
}
