import { ArrowRight02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { TreatmentLink } from "~/domain/blog";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";

/** Names alone, so that the articles still start near the top of a phone's screen. */
export function MatchingTreatments({ treatments }: { treatments: TreatmentLink[] }): ReactNode {
  const { words, language: pageLanguage } = useLayout();
  if (treatments.length === 0) return null;
  return (
    <div className="mb-4 flex flex-wrap items-center gap-x-6 gap-y-3 border-line border-b pt-2 pb-6">
      <h2 className="text-h4">{words.blog.treatments}</h2>
      <ul aria-label={words.blog.treatments} className="flex flex-wrap gap-2">
        {treatments.map(({ to, name, language }) => (
          <li key={to}>
            <Link to={to} className="button min-h-11 border-transparent bg-mint px-4">
              <span lang={language === pageLanguage ? undefined : language}>{name}</span>
              <Icon of={ArrowRight02Icon} className="max-sm:hidden" />
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
