import type { ReactNode } from "react";
import { paths } from "~/domain/paths";
import { CallLink } from "~/ui/contact-links";
import { frameOf, Image } from "~/ui/image";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { CATEGORY_ANCHORS } from "./anchors";
import type { Treatment, TreatmentCopy } from "./treatment";
import { BookButton } from "./treatment";

function Callout({ text, x, y, side }: TreatmentCopy["labels"][number]): ReactNode {
  const isLeft = side === "left";
  return (
    <div
      className={isLeft ? "callout -left-10" : "callout -right-10 flex-row-reverse"}
      style={isLeft ? { top: `${y}%`, right: `${100 - x}%` } : { top: `${y}%`, left: `${x}%` }}
    >
      <span className="rounded-card bg-ink px-2.5 py-1 text-center font-semibold text-paper text-small leading-tight max-lg:max-w-21 lg:px-4 lg:py-2">
        {text}
      </span>
    </div>
  );
}

export function TreatmentHero({ service, page }: { service: Treatment; page: TreatmentCopy }): ReactNode {
  const { shell, categories, actions } = useLayout().words;
  return (
    <div className="overflow-hidden border-floor border-b-[1.75rem] bg-plaster">
      <div className="wrap grid grid-cols-1 items-end gap-x-6 md:grid-cols-[6fr_5fr]">
        <div className="self-center pb-6 lg:pt-4 lg:pb-14">
          <nav aria-label={shell.breadcrumb} className="flex flex-wrap items-center gap-x-2 text-label">
            <Link to={paths.services} className="link tap font-normal">
              {shell.services}
            </Link>
            <span aria-hidden="true">/</span>
            <Link to={`${paths.services}#${CATEGORY_ANCHORS[service.category]}`} className="link tap font-normal">
              {categories[service.category]}
            </Link>
          </nav>
          <h1 className="text-[length:calc(var(--text-display)*0.88)]">{page.title}</h1>
          <p className="mt-4 max-w-lg text-lead text-soft">{page.intro}</p>
          <div className="buttons mt-6">
            <BookButton service={service} />
            <CallLink className="button max-sm:px-3">{actions.callNow}</CallLink>
          </div>
          {page.facts.length > 0 && (
            <dl className="mt-6 gap-6 lg:mt-10 lg:flex">
              {page.facts.map(({ label, value }) => (
                <div
                  key={label}
                  className="items-baseline justify-between gap-4 border-ink/10 max-lg:flex max-lg:border-t max-lg:py-2 lg:not-first:border-l lg:not-first:pl-6"
                >
                  <dt className="text-small text-soft">{label}</dt>
                  <dd className="heading max-lg:text-right lg:mt-1 lg:text-h4">{value}</dd>
                </div>
              ))}
            </dl>
          )}
        </div>
        <div className="relative mx-auto mt-2 aspect-square w-[min(100%-3.5rem,31rem)] [--ratio:1]">
          <div className={`${frameOf(service.picture)} absolute -inset-x-2.5 -top-3 bottom-0 bg-white`} />
          <Image
            picture={service.picture}
            alt={page.pictureAlt ?? ""}
            lead
            phoneSize={[560, 560]}
            sizes="(min-width: 48rem) 31rem, 75vw"
            className={`${frameOf(service.picture)} aspect-square w-full`}
          />
          {/* They only point; the picture's description says the same in words. */}
          <div aria-hidden="true">
            {page.labels.map((label) => (
              <Callout key={label.text} {...label} />
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
