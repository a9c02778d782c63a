import { Calendar03Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Claims, Pages } from "~/content/site";
import { soonestBranch } from "~/domain/clinic-status";
import { grouped } from "~/domain/numbers";
import { paths } from "~/domain/paths";
import { useNow } from "~/ui/browser-state";
import { CallLink } from "~/ui/contact-links";
import { OpenNow } from "~/ui/hours";
import { Icon } from "~/ui/icon";
import { frameOf, Image } from "~/ui/image";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";

function SoonestBranch(): ReactNode {
  const { clinic, renderedAt } = useLayout();
  const branch = soonestBranch(clinic, useNow() ?? renderedAt);
  return branch && <OpenNow branch={branch.id} after={branch.name} />;
}

function Fact({ figure, children }: { figure: ReactNode; children: string }): ReactNode {
  return (
    <li className="border-paper/25 not-first:border-l not-first:pl-3 sm:not-first:pl-6">
      <span className="heading block whitespace-nowrap text-body sm:text-h4 xl:text-[1.875rem]">{figure}</span>
      <span className="mt-1 block text-small">{children}</span>
    </li>
  );
}

export type HeroCopy = Pick<Pages["home"], "heading" | "intro" | "picture" | "pictureAlt">;

export function Hero({ page, claims }: { page: HeroCopy; claims: Claims }): ReactNode {
  const { words } = useLayout();
  const { hero, actions } = words;
  // The room drawing has no wall or floor of its own, and stands on the page's.
  const standsOnFloor = page.picture.kind === "drawing";
  return (
    <div className="overflow-hidden bg-plaster">
      <div className="wrap grid grid-cols-1 items-end lg:grid-cols-[43%_1fr]">
        <div className="fade-in relative z-10 self-center pt-1 pb-3 lg:py-12">
          <SoonestBranch />
          <h1 className="mt-2">{page.heading}</h1>
          <p className="mt-3 max-w-md text-lead text-soft">{page.intro}</p>
          <div className="mt-6 flex flex-wrap gap-3 max-sm:*:grow">
            <Link to={paths.quickForm} className="button button-book max-sm:px-3">
              <Icon of={Calendar03Icon} className="max-sm:hidden" />
              {actions.bookAppointment}
            </Link>
            <Link to={paths.about} className="button max-sm:px-3">
              {actions.learnMore}
              <span className="sr-only">: {words.shell.about}</span>
            </Link>
          </div>
          <p className="mt-3 flex flex-wrap items-center gap-x-2 text-label text-soft">
            {hero.toothHurting} <CallLink />
          </p>
        </div>
        <div className={standsOnFloor ? "max-lg:-mx-5 min-[90rem]:-mr-20" : "lg:pt-6 lg:pl-12"}>
          <Image
            picture={page.picture}
            alt={page.pictureAlt}
            lead
            phoneSize={[640, 512]}
            sizes="(min-width: 64rem) 42rem, 90vw"
            className={
              standsOnFloor
                ? "-mb-[calc(100%/7)] aspect-[21/17] w-full"
                : `${frameOf(page.picture)} aspect-(--ratio) [--ratio:5/4] w-full`
            }
          />
        </div>
      </div>
      <div className={`on-dark bg-floor pb-7 lg:py-10 ${standsOnFloor ? "pt-[16vw]" : "pt-7"}`}>
        <ul className="wrap relative flex gap-3 sm:gap-6">
          {claims.since && <Fact figure={hero.since(claims.since)}>{hero.familyPractice}</Fact>}
          {claims.rating && (
            <Fact
              figure={
                <>
                  {claims.rating.stars}
                  <span className="sr-only"> {hero.outOfFive}</span>
                  <span className="star ml-1.5" />
                </>
              }
            >
              {claims.rating.reviews ? hero.fromReviews(grouped(claims.rating.reviews)) : hero.outOfFive}
            </Fact>
          )}
          {claims.patients && <Fact figure={`${grouped(claims.patients)}+`}>{hero.patients}</Fact>}
        </ul>
      </div>
    </div>
  );
}
