import type { ReactNode } from "react";
import { counted } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { withQuery } from "~/domain/paths";

export interface BurstEntry {
  id: string;
  size: number;
  urgent: number;
  since: string;
  upTo: number;
}

export function BurstRow({ burst, isOpen }: { burst: BurstEntry; isOpen: boolean }): ReactNode {
  const { id, size, urgent, since, upTo } = burst;
  return (
    <form
      method="post"
      action={deskPaths.bursts}
      className="panel mb-4 flex flex-wrap items-center justify-between gap-x-8 gap-y-3"
    >
      <div className="grow basis-72">
        <h2>{counted(size, "request")} from one internet address</h2>
        <p className="mt-1 text-label text-soft">
          Since {since}. Probably junk, but look through first: a real patient can share an address.
        </p>
        {urgent > 0 && <p className="mt-1 font-semibold text-error text-label">{urgent} marked as in pain</p>}
      </div>
      <input type="hidden" name="upTo" value={upTo} />
      <div className="flex flex-wrap gap-2 max-sm:w-full">
        {!isOpen && (
          <a href={withQuery(deskPaths.inbox, { burst: id })} className="button button-small grow">
            Look through
          </a>
        )}
        <button type="submit" name="burst" value={id} className="button button-small button-ink grow">
          Clear all {size}
        </button>
      </div>
    </form>
  );
}
