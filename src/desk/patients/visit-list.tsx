import type { ReactNode } from "react";
import { dentistText } from "~/desk/cards/row";
import { Tags } from "~/desk/cards/tags";
import type { Card } from "~/desk/model";
import { requestPath } from "~/desk/paths";

/** One patient's visits. A name shows only where it differs from hers. */
export function VisitList({ cards, patient, empty }: { cards: Card[]; patient: string; empty: string }): ReactNode {
  if (cards.length === 0) return <p className="text-label text-soft">{empty}</p>;
  return (
    <ul className="wrap-anywhere text-label">
      {cards.map((card) => (
        <li key={card.id} className="border-line border-t">
          <a href={requestPath(card.id)} className="group block py-2.5">
            <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
              <p className="font-semibold group-hover:underline">{card.when || "No day chosen"}</p>
              <Tags card={card} usual="answered" />
            </div>
            <p className="text-small text-soft">
              {[card.about, dentistText(card), card.branch, card.name !== patient && `as ${card.name}`]
                .filter(Boolean)
                .join(" · ")}
            </p>
            {card.lastNote && <p className="line-clamp-2 text-leaf text-small">{card.lastNote}</p>}
          </a>
        </li>
      ))}
    </ul>
  );
}
