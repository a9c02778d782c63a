// What staff typed into a form that could not be saved. It stays in memory, and out of addresses and logs.
import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { DeskContext } from "~/desk/context.server";
import type { FieldValues } from "~/domain/field-values";
import { withQuery } from "~/domain/paths";
import { DAY } from "~/domain/time";
import { withinDesk } from "./render.server";

const MOST_CHARACTERS = 2_000_000;

export interface Drafts {
  /** Returns the address at which the page shows them again. */
  keep(path: string, values: FieldValues): string;
  /** Empty when there is none. */
  open(key: string, who: string): FieldValues;
  /** Once they have sent that form again, Back must not call it unsaved. */
  forget(path: string, who: string): void;
}

export function createDrafts(): Drafts {
  const drafts = new LRUCache<string, { path: string; json: string; openedBy?: string }>({
    max: 200,
    maxSize: MOST_CHARACTERS,
    sizeCalculation: ({ json }) => json.length,
    // A sign-in that ends in the evening is renewed the next morning.
    ttl: DAY,
    ttlAutopurge: true,
  });
  return {
    keep(path, values) {
      const draft = randomUUID();
      drafts.set(draft, { path, json: JSON.stringify(values) });
      return withQuery(path, { draft });
    },
    open(key, who) {
      const draft = drafts.get(key);
      if (!draft || !who) return {};
      draft.openedBy = who;
      return JSON.parse(draft.json);
    },
    forget(path, who) {
      for (const [key, draft] of [...drafts.entries()]) {
        if (draft.path === path && draft.openedBy === who) drafts.delete(key);
      }
    },
  };
}

/** For a page whose sign-in has ended. `Location` is the address at which signed-in staff get the typing back. */
export function keepDraft({ request, response, drafts, values }: DeskContext): void {
  if (Object.keys(values).length === 0) return void response.status(204).end();
  const [page = ""] = withinDesk(String(request.query.page)).split("?");
  response.status(201).location(drafts.keep(page, values)).end();
}
