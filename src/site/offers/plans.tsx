import { Tick02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Pages } from "~/content/site";
import { rupees } from "~/domain/numbers";
import { paths, withQuery } from "~/domain/paths";
import { Icon } from "~/ui/icon";
import { Image } from "~/ui/image";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { OrangeSlice } from "~/ui/orange-motifs";
import { SectionHead } from "~/ui/sections/headings";

type Copy = Pages["offers"]["plans"];

function Plan({ plan, place, of }: { plan: Copy["list"][number]; place: number; of: number }): ReactNode {
  const { plans, actions } = useLayout().words;
  const { title, price, usualPrice, features, recommended, picture } = plan;
  return (
    <li className={`flex flex-col gap-5 rounded-card p-5 lg:p-8 ${recommended ? "on-dark bg-leaf" : "bg-plaster"}`}>
      <div className="flex items-start justify-between gap-2">
        {picture ? (
          <Image picture={picture} alt="" sizes="4rem" className="size-12 lg:size-16 rounded-full" />
        ) : (
          <OrangeSlice step={place} of={of} className="size-12 lg:size-16" />
        )}
        {recommended && <span className="tag border-sun bg-sun text-ink">{plans.recommended}</span>}
      </div>
      <h3>{title}</h3>
      <p className="-mt-3 flex flex-wrap items-baseline gap-x-3 border-current/15 border-b pb-5">
        <span className="heading text-h2 md:max-lg:text-h3">
          <span className="sr-only">{plans.planPrice} </span>
          {rupees(price)}
        </span>
        {usualPrice !== null && usualPrice > price && (
          <s className="text-lead text-soft">
            <span className="sr-only">{plans.usualPrice} </span>
            {rupees(usualPrice)}
          </s>
        )}
      </p>
      <ul className="grow space-y-2 text-label">
        {features.map((feature) => (
          <li key={feature} className="flex gap-2">
            <Icon of={Tick02Icon} className="mt-0.5" />
            {feature}
          </li>
        ))}
      </ul>
      <Link to={withQuery(paths.quickForm, { plan: title })} className="button button-book">
        {actions.bookAppointment}
        <span className="sr-only">: {title}</span>
      </Link>
    </li>
  );
}

export function Plans({ heading, text, list, note }: Copy): ReactNode {
  if (list.length === 0) return null;
  return (
    <section className="wrap my-section">
      <SectionHead heading={heading} text={text} />
      <ul className="grid grid-cols-1 gap-4 md:grid-cols-3 lg:gap-8">
        {list.map((plan, index) => (
          <Plan key={plan.title} plan={plan} place={index + 1} of={list.length} />
        ))}
      </ul>
      <p className="mt-6 max-w-measure text-label text-soft">{note}</p>
    </section>
  );
}
