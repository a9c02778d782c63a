import type { ReactNode } from "react";
import { Link } from "./link";

export interface FeeLine {
  name: string;
  price: string;
  note: string | null;
  /** The treatment's page. */
  to?: string;
}

export function FeeList({ lines }: { lines: FeeLine[] }): ReactNode {
  return (
    <dl className="border-line border-b">
      {lines.map(({ name, price, note, to }) => (
        <div key={name} className="items-baseline justify-between gap-x-8 border-line border-t py-4 sm:flex">
          <dt>
            {to ? (
              <Link to={to} className="link tap">
                {name}
              </Link>
            ) : (
              <span className="font-semibold">{name}</span>
            )}
            {note && <span className="block text-label text-soft">{note}</span>}
          </dt>
          <dd className="heading flex-none text-h4 max-sm:mt-1">{price}</dd>
        </div>
      ))}
    </dl>
  );
}
