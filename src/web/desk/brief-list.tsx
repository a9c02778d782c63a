import type { ReactNode } from "react";
import type { Card } from "./model";
import { requestPath } from "./paths";
import { StatusTag } from "./tags";

/** Requests in brief, each leading to its own page. */
export function BriefList({ cards }: { cards: Card[] }): ReactNode {
  return (
    <ul className="text-label">
      {cards.map(({ id, name, status, when, about }) => (
        <li key={id} className="border-line border-t">
          <a href={requestPath(id)} className="group flex items-center justify-between gap-3 py-2">
            <span className="wrap-anywhere">
              <span className="block font-semibold group-hover:underline">{name}</span>
              <span className="text-small text-soft">{[when, about].filter(Boolean).join(" · ")}</span>
            </span>
            <StatusTag status={status} />
          </a>
        </li>
      ))}
    </ul>
  );
}
