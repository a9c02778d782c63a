import { ArrowLeft01Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { deskPaths } from "~/desk/paths";
import { Heading } from "~/desk/shell/parts";
import { Icon } from "~/ui/icon";

export interface Place {
  title: string;
  href: string;
}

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
