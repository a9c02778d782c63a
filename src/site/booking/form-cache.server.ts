// An empty form differs between visitors in three values, so React renders it once a minute and they are put in.
import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { MINUTE } from "~/domain/time";
import type { View } from "~/site/rendering/page.server";
import type { Publication } from "~/site/rendering/publication.server";
import { type RenderContext, renderView } from "~/site/rendering/render.server";
import { DATA_ID } from "~/ui/app";

const MOST_CHARACTERS = 4_000_000;
/** Random, so that no content can hold it. */
const BLANK = `blank${randomBytes(8).toString("hex")}`;
const BLANKS = new RegExp(`${BLANK}(\\w+)`, "g");

const caches = new WeakMap<Publication, LRUCache<string, string>>();

export function renderFromTemplate(rendering: RenderContext, view: View): string {
  if (!view.template) return renderView(rendering, view);
  const { name, values, viewWith } = view.template;
  const { publication, context, path, now } = rendering;
  const cache = caches.getOrInsertComputed(
    publication,
    () => new LRUCache({ maxSize: MOST_CHARACTERS, sizeCalculation: (html) => html.length }),
  );

  // The times that a form offers change by the minute.
  const minute = now - (now % MINUTE);
  const key = [context.content.language, path, minute, name].join(" ");
  const blanks = Object.fromEntries(Object.keys(values).map((one) => [one, BLANK + one]));
  const html = cache.get(key) ?? renderView({ ...rendering, now: minute }, viewWith(blanks));
  cache.set(key, html);
  const dataAt = html.lastIndexOf(`id="${DATA_ID}"`);
  const valueAt = (value: string, at: number): string => (at < dataAt ? value.replaceAll("&", "&amp;") : value);
  return html
    .replace(BLANKS, (_, blank, at) => valueAt(values[blank] ?? "", at))
    .replace(`"renderedAt":${minute}`, `"renderedAt":${now}`);
}
