// The screens that lead to others: the editor's front page, and the lists of treatments, articles and pages.
import { claimHiding } from "~/content/editing/claims";
import type { ContentDraft } from "~/content/editing/draft";
import { isFixed } from "~/content/editing/file-schemas";
import { launchBlockers, launchConfirmations } from "~/content/launch";
import type { DeskContext } from "~/desk/context.server";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import { leafOf, valueAt } from "~/domain/form-values";
import { splitLanguage } from "~/domain/language";
import { withQuery } from "~/domain/paths";
import { momentAt } from "~/domain/time";
import { hasWorkingDevice } from "~/store/devices";
import { isFirstRun } from "./first-run.server";
import ListPage, { type ListRow } from "./list.page";
import { openDraft } from "./replies.server";
import { type Collection, editorOf, itemScreen, PLACES, SCREENS, withFacts } from "./screens.server";
import SitePage from "./site.page";

export function sitePage(context: DeskContext): Promise<void> {
  const { server } = context;
  const site = server.site();
  const open = launchConfirmations(site).filter(({ isGiven }) => !isGiven);
  return renderPage(context, "Your site", SitePage, {
    places: PLACES,
    isFirstRun: isFirstRun(context),
    beforeLaunch: launchBlockers(site, server.settings, hasWorkingDevice(server.db)).length + open.length,
    claims: site.waitingClaims.length,
  });
}

function rowFor(
  context: DeskContext,
  draft: ContentDraft,
  collection: Collection,
  key: string,
): ListRow & { rank: number } {
  const values = draft.values(key);
  const read = (name: string): string => leafOf(valueAt(values, [name])).en;
  const slug = key.replace(/.*\//, "");
  const { title, href } = itemScreen(collection, slug, withFacts(draft, read("name") || read("title")) || slug);
  const date = /^\d{4}-\d\d-\d\d$/.test(read("date")) ? read("date") : "";
  const tags: [unknown, string][] = [
    [read("offered") === "no", "Not offered"],
    [read("draft") === "yes", "Draft"],
    [claimHiding(context.server.site(), key), "Off the site"],
    [date > momentAt(context.now).date, "Not due yet"],
  ];
  const rank = date ? -Date.parse(date) : Number(read("order") || 10_000);
  return { title, href, rank, detail: date && context.format.date(date), tag: tags.find(([holds]) => holds)?.[1] };
}

export async function listPage(context: DeskContext, collection: Collection): Promise<void> {
  const draft = await openDraft(context);
  const { title, href, folder, itemName } = collection;
  const rows = draft
    .keysIn(folder)
    .filter((key) => !isFixed(key))
    .map((key) => rowFor(context, draft, collection, key))
    .sort((a, b) => a.rank - b.rank);
  const fixed = SCREENS.filter(({ above }) => above?.href === href).map(({ title, href }) => ({ title, href }));
  const add = {
    title: `Add ${/^a/.test(itemName) ? "an" : "a"} ${itemName}`,
    href: itemScreen(collection, "", "").href,
  };
  await renderPage(context, title, ListPage, { title, fixed, rows, add });
}

export async function editorOfPage(context: DeskContext): Promise<void> {
  const { language, path } = splitLanguage(context.answers.line("address"));
  const href = editorOf(await openDraft(context), context.server.site(), path);
  redirectTo(context, withQuery(href, { language: language === "en" ? null : language }));
}
