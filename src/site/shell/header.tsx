import { FirstAidKitIcon } from "@hugeicons/core-free-icons";
import { type ReactNode, useSyncExternalStore } from "react";
import { LANGUAGE_NAMES } from "~/domain/language";
import { FORM_AT, paths } from "~/domain/paths";
import { useQueryString } from "~/ui/browser-state";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { Logo } from "~/ui/logo";
import { Drawer } from "./drawer";
import { MegaMenu } from "./mega-menu";
import { AlignerBadge, MAIN_PAGES } from "./service-links";

const SCROLLED_AFTER = 10;

function onScroll(notify: () => void): () => void {
  addEventListener("scroll", notify, { passive: true });
  return () => removeEventListener("scroll", notify);
}

function LanguageSwitch(): ReactNode {
  const { language: current, languageLinks, path, query, words } = useLayout();
  const preselections = useQueryString(query);
  return (
    languageLinks.length > 1 && (
      <nav aria-label={words.shell.language} className="-mr-2 flex">
        {languageLinks.map(({ language, href }) => (
          <a
            key={language}
            href={FORM_AT[path] ? href + preselections : href}
            lang={language}
            hrefLang={language}
            aria-current={language === current ? "true" : undefined}
            className="tap min-w-11 justify-center px-2 text-small underline-offset-6 hover:underline aria-[current]:font-semibold aria-[current]:underline"
          >
            {LANGUAGE_NAMES[language]}
          </a>
        ))}
      </nav>
    )
  );
}

/** Apart from its content, so that scrolling does not render the menus again. */
function StickyBar({ children }: { children: ReactNode }): ReactNode {
  const scrolled = useSyncExternalStore(
    onScroll,
    () => scrollY > SCROLLED_AFTER,
    () => false,
  );
  return (
    // The first row scrolls away; the second stays. While the first has the focus it slides back, and pushes the second.
    <header
      className={`sticky-bar sticky -top-11 z-30 h-[calc(2.75rem+var(--spacing-header))] short:relative short:top-0 transition-[background-color,box-shadow] ${scrolled ? "bg-white shadow-header" : "bg-plaster"}`}
    >
      {children}
    </header>
  );
}

export function Header(): ReactNode {
  const { words, morePages } = useLayout();
  return (
    <StickyBar>
      <div className="peer top-0 z-10 bg-inherit focus-within:sticky">
        <div className="wrap flex h-11 items-center gap-6 border-ink/10 border-b max-lg:gap-0">
          <Link to={paths.emergency} className="tap mr-auto font-semibold text-oxide text-small hover:underline">
            <Icon of={FirstAidKitIcon} />
            {words.shell.emergency}
          </Link>
          {morePages.some(({ to }) => to === paths.fees) && (
            <Link to={paths.fees} className="tap font-semibold text-leaf text-small hover:underline max-lg:hidden">
              {words.fees.title}
            </Link>
          )}
          <AlignerBadge className="max-lg:hidden" />
          <LanguageSwitch />
        </div>
      </div>
      <div className="top-11 -mb-11 bg-inherit peer-focus-within:sticky">
        <div className="wrap relative flex h-header items-center justify-between gap-2">
          <Link to={paths.home} className="tap">
            <Logo />
          </Link>
          <nav
            aria-label={words.shell.mainMenu}
            className="flex flex-none items-center font-medium text-label max-lg:hidden"
          >
            <MegaMenu />
            {MAIN_PAGES.map((page) => (
              <Link
                key={page}
                to={paths[page]}
                className="tap gap-1 px-2 decoration-2 underline-offset-8 hover:underline aria-[current]:underline xl:px-3.5"
              >
                {words.shell[page]}
              </Link>
            ))}
            <Link to={paths.quickForm} className="button button-book ml-3 min-h-11">
              {words.actions.bookAppointment}
            </Link>
          </nav>
          <Drawer />
        </div>
      </div>
    </StickyBar>
  );
}
