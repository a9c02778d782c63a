import type { ReactNode } from "react";
import { deskPaths } from "~/desk/paths";
import { useLive } from "~/desk/shell/live";
import type { FieldValues } from "~/domain/field-values";
import { withQuery } from "~/domain/paths";

const NOBODY: KnownPatient[] = [];
const FEWEST_LETTERS = 3;

export interface KnownPatient {
  id: number;
  detail: string;
  /** What choosing her fills in. */
  values: FieldValues;
}

/** Offers the patients who match a name or number as it is typed, so that nobody is entered twice. */
export function KnownPatients({
  search,
  onChoose,
}: {
  search: string;
  onChoose(values: FieldValues): void;
}): ReactNode {
  const isLongEnough = search.trim().length >= FEWEST_LETTERS;
  const [found] = useLive(isLongEnough ? withQuery(deskPaths.knownPatients, { search }) : null, NOBODY);
  if (!isLongEnough || found.length === 0) return null;
  return (
    <ul aria-label="Known patients" className="mt-2 rounded-field bg-white px-4">
      {found.map(({ id, detail, values }) => (
        <li key={id} className="border-line not-first:border-t">
          <button
            type="button"
            onClick={() => onChoose(values)}
            className="wrap-anywhere block min-h-13 w-full py-2 text-left text-label"
          >
            <span className="link">{values.name}</span> <span className="whitespace-nowrap">{values.phone}</span>
            <span className="block text-small text-soft">{detail}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
