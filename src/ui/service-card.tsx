import { ArrowRight02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Picture } from "~/domain/clinic";
import type { Language } from "~/domain/language";
import { Icon } from "./icon";
import { frameOf, Image } from "./image";
import { useLangOf, useLayout } from "./layout";
import { Link } from "./link";

export interface ServiceSummary {
  name: string;
  summary: string;
  picture: Picture | null;
  language: Language;
  /** Where the card leads. */
  to: string;
}

interface Props {
  service: ServiceSummary;
  /** Picture beside words, on mint and plaster by turns. Otherwise the picture is an arch above them. */
  wide?: boolean;
  /** An anchor. */
  id?: string;
  className?: string;
}

/** A list item, all of which is one link. */
export function ServiceCard({ service, wide = false, id, className = "" }: Props): ReactNode {
  const { parts } = useLayout().words;
  const lang = useLangOf(service);
  // A drawing brings its own margin.
  const roundWidth = service.picture?.kind === "drawing" ? "w-full" : "w-4/5";
  return (
    <li id={id} className={`${wide ? "card card-wide" : "card"} ${className}`}>
      <Image
        picture={service.picture}
        alt=""
        sizes="(min-width: 64rem) 18rem, 45vw"
        className={
          wide
            ? `mx-auto aspect-square rounded-full ${roundWidth}`
            : `${frameOf(service.picture)} mb-4 aspect-(--ratio) [--ratio:20/21] w-full`
        }
      />
      <div className="flex flex-col">
        <h3>
          <Link to={service.to}>
            <span lang={lang}>{service.name}</span>
          </Link>
        </h3>
        <p lang={lang}>{service.summary}</p>
        <span aria-hidden="true" className="tap mt-auto font-semibold text-label text-leaf">
          {parts.learnMore}
          <Icon of={ArrowRight02Icon} />
        </span>
      </div>
    </li>
  );
}
