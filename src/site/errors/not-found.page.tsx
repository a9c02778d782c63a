import { ArrowRight02Icon } from "@hugeicons/core-free-icons";
import { type ReactNode, useEffect } from "react";
import { splitLanguage } from "~/domain/language";
import { paths } from "~/domain/paths";
import { CallLink } from "~/ui/contact-links";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { PageHead } from "~/ui/sections/headings";

const SUGGESTED = ["home", "services", "clinics", "emergency", "sitemap"] as const;

export default function NotFoundPage(): ReactNode {
  const { notFound, shell, actions } = useLayout().words;

  useEffect(() => {
    // A static host cannot tell an unknown article from any other unknown address.
    if (splitLanguage(location.pathname).path.startsWith(`${paths.blog}/`)) location.replace(paths.blog);
  }, []);

  return (
    <>
      <PageHead heading={notFound.heading} intro={notFound.text} />
      <div className="wrap pt-8 pb-section">
        <ul className="max-w-measure">
          {SUGGESTED.map((page) => (
            <li key={page} className="border-line border-b">
              <Link to={paths[page]} className="heading flex items-center gap-3 py-4 text-h4 hover:underline">
                <Icon of={ArrowRight02Icon} />
                {shell[page]}
              </Link>
            </li>
          ))}
        </ul>
        <div className="mt-8 flex gap-3 max-sm:flex-col">
          <Link to={paths.quickForm} className="button button-book">
            {actions.bookAppointment}
          </Link>
          <CallLink className="button" />
        </div>
      </div>
    </>
  );
}
