import { ArrowDown01Icon, Cancel01Icon, FirstAidKitIcon, Menu01Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { paths } from "~/domain/paths";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { AlignerBadge, MAIN_PAGES, ServiceLinks, useMenuGroups } from "./service-links";
import { useDismissal } from "./use-dismissal";

export const MENU_TOGGLE_ID = "menu-toggle";
const ROW = "tap w-full border-line border-b py-1";

/** Works before scripts load: the overlay is part of the toggle, so a tap on it closes the drawer. */
export function Drawer(): ReactNode {
  const { words, morePages } = useLayout();
  return (
    <details ref={useDismissal()} className="group/drawer lg:hidden">
      <summary
        id={MENU_TOGGLE_ID}
        className="tap -mr-2.5 px-2.5 before:inset-0 before:bg-ink/60 group-open/drawer:before:fixed"
      >
        <span className="sr-only">{words.shell.menu}</span>
        <Icon of={Menu01Icon} className="size-6" />
        <span className="fixed top-3 right-3 z-10 hidden rounded-full bg-plaster p-2.5 group-open/drawer:block [:focus-visible>&]:outline-3">
          <Icon of={Cancel01Icon} className="size-6" />
        </span>
      </summary>
      <nav
        aria-label={words.shell.menu}
        className="fixed inset-y-0 right-0 w-[min(22rem,86vw)] animate-[slide-in_180ms] overflow-y-auto overscroll-contain border-transparent border-l bg-paper px-5 pb-6"
      >
        <Link to={paths.emergency} className="tap heading h-16 pr-4 text-h4 text-oxide">
          <Icon of={FirstAidKitIcon} className="size-6" />
          {words.shell.emergency}
        </Link>
        <p className="heading flex h-10 items-end border-line border-t text-h4">{words.shell.services}</p>
        {useMenuGroups().map(({ category, name, services }) => (
          <details key={category} name="drawer-category" className="group border-line border-b">
            <summary className="tap w-full justify-between font-semibold text-label">
              {name}
              <Icon of={ArrowDown01Icon} className="group-open:rotate-180" />
            </summary>
            <div className="pb-2 pl-4">
              <ServiceLinks services={services} />
            </div>
          </details>
        ))}
        <Link to={paths.services} className={`${ROW} link text-label`}>
          {words.shell.allServices}
        </Link>
        {MAIN_PAGES.map((page) => (
          <Link key={page} to={paths[page]} className={`${ROW} heading text-h4`}>
            {words.shell[page]}
          </Link>
        ))}
        {morePages.map(({ to, name }) => (
          <Link key={to} to={to} className={`${ROW} heading text-h4`}>
            {name}
          </Link>
        ))}
        <AlignerBadge className="w-full" />
        <Link to={paths.quickForm} className="button button-book w-full">
          {words.actions.bookAppointment}
        </Link>
      </nav>
    </details>
  );
}
