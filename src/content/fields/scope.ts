import { AsyncLocalStorage } from "node:async_hooks";
import type { Fault } from "~/content/problem";
import type { Picture } from "~/domain/clinic";
import type { IdKind } from "~/domain/field-description";
import type { Schema } from "./shape";

/** What a field may ask about the rest of the folder while its file is checked. */
export interface Scope {
  placeholders: Map<string, string>;
  /** Null when the file that lists them cannot be read, which is reported there. */
  ids: Record<IdKind, string[] | null>;
  picture(name: string): Picture | Fault;
  /** Takes the place of a picture that cannot be shown. */
  blankPicture(): Picture;
  link(address: string): string | Fault;
  /** A checked link as it goes into this language's Markdown. A page with no translation is marked as English. */
  localLink(address: string): { href: string; hreflang?: "en" };
  /** A file's data, in this language, as it is to be shown at this clinic. `key` and `english` are the English file's. */
  adapt(key: string, schema: Schema, english: unknown, data: unknown): unknown;
}

/** Lets schemas be plain constants, and so lets their types be inferred. */
export const scopes: AsyncLocalStorage<Scope> = new AsyncLocalStorage();

export function currentScope(): Scope {
  const scope = scopes.getStore();
  if (!scope) throw new Error("Content schemas run only through a ContentFile.");
  return scope;
}

/** Accepts a broken reference to another file, so that a mistake there does not take this file's page down too. */
export function lenient(scope: Scope): Scope {
  return {
    ...scope,
    ids: { ...scope.ids, service: null, "team member": null, "exact-time option": null, "short-list option": null },
    picture(name) {
      const found = scope.picture(name);
      return "fix" in found ? scope.blankPicture() : found;
    },
    link(address) {
      const found = scope.link(address);
      return typeof found === "string" ? found : "#";
    },
  };
}
