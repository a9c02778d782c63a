import { type ReactNode, useState } from "react";
import type { Place } from "./model";
import { LinkRow, OwnerScreen } from "./parts";

const MOST_SHOWN = 30;

export interface ListRow extends Place {
  detail?: string;
  tag?: string;
}

interface Props {
  title: string;
  /** Screens that belong with this list, above it. */
  fixed: Place[];
  rows: ListRow[];
  add: Place;
}

export default function ListPage({ title, fixed, rows, add }: Props): ReactNode {
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(MOST_SHOWN);
  const words = search.toLowerCase().split(/\s+/);
  const found = rows.filter((row) => words.every((word) => row.title.toLowerCase().includes(word)));
  return (
    <OwnerScreen title={title}>
      {fixed.length > 0 && (
        <ul className="mb-5 border-line border-b">
          {fixed.map((place) => (
            <LinkRow key={place.href} {...place} />
          ))}
        </ul>
      )}
      <div className="mb-5 flex flex-wrap gap-3">
        <a href={add.href} className="button button-ink">
          {add.title}
        </a>
        {rows.length > MOST_SHOWN && (
          <input
            type="search"
            aria-label="Find by title"
            placeholder="Find by title"
            onChange={({ target }) => setSearch(target.value)}
            className="input w-auto min-w-0 flex-auto"
          />
        )}
      </div>
      <ul>
        {found.slice(0, most).map((row) => (
          <LinkRow key={row.href} {...row} />
        ))}
      </ul>
      {found.length > most && (
        <button type="button" onClick={() => setMost(rows.length)} className="button button-small button-quiet mt-3">
          Show all {found.length}
        </button>
      )}
    </OwnerScreen>
  );
}
