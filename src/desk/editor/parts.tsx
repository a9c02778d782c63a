import { ArrowLeft01Icon, ArrowRight01Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { deskPaths } from "~/desk/paths";
import { Heading } from "~/desk/shell/parts";
import { Icon } from "~/ui/icon";
import type { Place } from "./model";

const SITE: Place = { title: "Your site", href: deskPaths.site };

/** The frame of each of the owner's screens. */
export function OwnerScreen({
  title,
  intro,
  above = SITE,
  children,
}: {
  title: string;
  intro?: ReactNode;
  above?: Place;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="mx-auto max-w-3xl">
      <a href={above.href} className="tap -mt-3 gap-1 font-semibold text-label text-leaf hover:underline">
        <Icon of={ArrowLeft01Icon} />
        {above.title}
      </a>
      <Heading title={title} intro={intro} />
      {children}
    </div>
  );
}

/** A row of a list that leads to another screen. */
export function LinkRow({ title, href, detail, tag }: Place & { detail?: string; tag?: string }): ReactNode {
  return (
    <li className="border-line border-t">
      <a href={href} className="group flex min-h-14 items-center gap-3 py-2">
        <span className="wrap-anywhere mr-auto">
          <span className="block font-semibold leading-snug group-hover:underline">{title}</span>
          {detail && <span className="block text-small text-soft">{detail}</span>}
        </span>
        {tag && <span className="tag bg-sky">{tag}</span>}
        <Icon of={ArrowRight01Icon} />
      </a>
    </li>
  );
}
