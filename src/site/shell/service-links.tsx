import { SparklesIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { SERVICE_CATEGORIES, type ServiceCategory } from "~/domain/clinic";
import { type paths, servicePath } from "~/domain/paths";
import { Icon } from "~/ui/icon";
import { type MenuService, useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";

/** The pages after Services in the header and the drawer. */
export const MAIN_PAGES = ["about", "clinics", "gallery", "blog", "contact"] as const satisfies (keyof typeof paths)[];

export function useMenuGroups(): { category: ServiceCategory; name: string; services: MenuService[] }[] {
  const { menu, words } = useLayout();
  return SERVICE_CATEGORIES.map((category) => ({
    category,
    name: words.categories[category],
    services: menu.filter((service) => service.category === category),
  })).filter((group) => group.services.length > 0);
}

export function ServiceLinks({ services }: { services: Omit<MenuService, "category">[] }): ReactNode {
  const { language } = useLayout();
  return (
    <ul>
      {services.map((service) => (
        <li key={service.to}>
          <Link to={service.to} className="tap py-1 text-label hover:underline">
            {service.language === language ? service.name : <span lang={service.language}>{service.name}</span>}
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** Shown only while the clinic has an Invisalign page. */
export function AlignerBadge({ className }: { className: string }): ReactNode {
  const { menu, words } = useLayout();
  const aligners = menu.find(({ to }) => to.startsWith(servicePath("invisalign")));
  return (
    aligners && (
      <Link to={aligners.to} className={`tap font-semibold text-leaf text-small hover:underline ${className}`}>
        <Icon of={SparklesIcon} />
        {words.shell.alignerBadge}
      </Link>
    )
  );
}
