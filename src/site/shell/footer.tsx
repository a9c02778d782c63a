import { Facebook01Icon, InstagramIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { hasOneSetOfHours } from "~/domain/clinic";
import { mailLink, paths } from "~/domain/paths";
import { spacedPhone, telLink } from "~/domain/phone";
import { dateParts, momentAt } from "~/domain/time";
import { useNow } from "~/ui/browser-state";
import { HoursList } from "~/ui/hours";
import { Icon, type IconShape } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link, OutsideLink } from "~/ui/link";
import { Logo } from "~/ui/logo";
import { MAIN_PAGES, ServiceLinks, useMenuGroups } from "./service-links";

const LEGAL_PAGES = ["privacy", "terms", "sitemap"] as const;

function SocialLink({ href, name, icon }: { href: string | null; name: string; icon: IconShape }): ReactNode {
  return (
    href && (
      <OutsideLink href={href} className="tap w-11">
        <Icon of={icon} className="size-6" />
        <span className="sr-only">{name}</span>
      </OutsideLink>
    )
  );
}

function Copyright(): ReactNode {
  const { clinic, renderedAt } = useLayout();
  const { year } = dateParts(momentAt(useNow() ?? renderedAt).date);
  return <p className="mr-auto max-sm:w-full">{`© ${year} ${clinic.name}`}</p>;
}

export function Footer({ children }: { children?: ReactNode }): ReactNode {
  const { clinic, words, offers, morePages } = useLayout();
  const oneOfEachKind = useMenuGroups().flatMap(({ services }) => services.slice(0, 1));
  const quickLinks = [...MAIN_PAGES, "emergency" as const, ...(offers ? ["offers" as const] : [])];
  return (
    // It ends above the contact buttons, until the screen is wide enough for them to float beside the page.
    <footer className="on-dark bg-ink pb-24 min-[90rem]:pb-4">
      <div className="jaali h-12 bg-leaf-mid" />
      <div className="wrap grid grid-cols-2 gap-x-6 gap-y-10 py-12 lg:grid-cols-[4fr_2.5fr_3fr_3.5fr]">
        <div className="max-lg:col-span-2">
          <Logo />
          <p className="mt-3 mb-1 max-w-xs text-label text-soft">{clinic.blurb}</p>
          <div className="grid justify-items-start text-label">
            <a href={telLink(clinic.phone)} className="link tap">
              {spacedPhone(clinic.phone)}
            </a>
            <a href={mailLink(clinic.email)} className="link tap wrap-anywhere">
              {clinic.email}
            </a>
          </div>
          <SocialLink href={clinic.social.facebook} name="Facebook" icon={Facebook01Icon} />
          <SocialLink href={clinic.social.instagram} name="Instagram" icon={InstagramIcon} />
        </div>
        <div>
          <h2 className="mb-2 text-h4">{words.shell.quickLinks}</h2>
          <ul>
            {quickLinks.map((page) => (
              <li key={page}>
                <Link to={paths[page]} className="tap text-label hover:underline">
                  {words.shell[page]}
                </Link>
              </li>
            ))}
          </ul>
          {morePages.length > 0 && <ServiceLinks services={morePages} />}
        </div>
        <div>
          <h2 className="mb-2 text-h4">{words.shell.services}</h2>
          <ServiceLinks services={oneOfEachKind} />
          <Link to={paths.services} className="link tap text-label">
            {words.shell.allServices}
          </Link>
        </div>
        <div className="max-lg:col-span-2">
          <h2 className="mb-4 text-h4">{words.shell.officeHours}</h2>
          <HoursList hours={clinic.officeHours} />
          {!hasOneSetOfHours(clinic) &&
            clinic.branches.map(({ id, name, hours }) => (
              <div key={id}>
                <h3 className="mt-5 mb-1 text-body">{name}</h3>
                <HoursList hours={hours} />
              </div>
            ))}
        </div>
      </div>
      <div className="wrap flex flex-wrap items-center gap-x-6 border-paper/15 border-t pt-4 text-small text-soft">
        {clinic.isSample && <p className="mb-2 w-full">{words.shell.sampleNotice}</p>}
        <Copyright />
        {LEGAL_PAGES.map((page) => (
          <Link key={page} to={paths[page]} className="tap hover:underline">
            {words.shell[page]}
          </Link>
        ))}
        {children}
      </div>
    </footer>
  );
}
