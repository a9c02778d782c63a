import { FirstAidKitIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Pages } from "~/content/site";
import { paths } from "~/domain/paths";
import { Icon } from "~/ui/icon";
import { Link } from "~/ui/link";
import { GUIDE_ANCHOR } from "./anchors";

export function Guide({ heading, text, urgent, symptoms }: NonNullable<Pages["services"]["guide"]>): ReactNode {
  return (
    <section id={GUIDE_ANCHOR} className="bg-leaf py-section">
      <div className="wrap grid grid-cols-1 items-end gap-x-16 gap-y-6 lg:grid-cols-2">
        <div className="on-dark">
          <h2>{heading}</h2>
          <p className="mt-4 max-w-measure text-lead text-soft">{text}</p>
        </div>
        <div className="rounded-card bg-rose p-6 pb-3">
          <h3>{urgent.title}</h3>
          <p className="mt-1.5">{urgent.text}</p>
          <Link to={paths.emergency} className="link tap text-oxide">
            <Icon of={FirstAidKitIcon} />
            {urgent.label}
          </Link>
        </div>
      </div>
      <ul className="wrap points on-dark mt-10 sm:grid-cols-2 lg:grid-cols-3">
        {symptoms.map(({ title, text, label, link }) => (
          <li key={title}>
            <h3>{title}</h3>
            <p>{text}</p>
            <Link to={link} className="link tap">
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
