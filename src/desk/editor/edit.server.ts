// One file's screen: showing its form, and saving, previewing or deleting it.
import * as v from "valibot";
import { claimHiding, decideClaims, namesFile } from "~/content/editing/claims";
import { ContentDraft, describeFile, idFrom } from "~/content/editing/draft";
import { isFixed } from "~/content/editing/file-schemas";
import { withFocus } from "~/content/editing/photos";
import { isSame, toPlain } from "~/content/editing/plain";
import { isTakenAddress } from "~/content/localised/english-files";
import type { Site } from "~/content/site";
import type { DeskContext } from "~/desk/context.server";
import { renderPage, showMissing } from "~/desk/shell/render.server";
import { type FormValue, fieldsOf, leafOf, titleOf, valueAt, withIds, withValueAt } from "~/domain/form-values";
import { LANGUAGES } from "~/domain/language";
import { withQuery } from "~/domain/paths";
import { momentAt } from "~/domain/time";
import { choicesFor } from "./choices.server";
import EditPage, { type EditProps } from "./edit.page";
import { translationsBehind } from "./languages.server";
import type { ClaimNote, Reply } from "./model";
import { unusedPhotos } from "./photos.server";
import { previewOf } from "./preview.server";
import { formPathOf, type Locate, openDraft, postedJson, postedValues, refusal, saveEdit } from "./replies.server";
import { addressOn, type Collection, itemScreen, PLACES, type Screen, shownField } from "./screens.server";

const FOCAL_POINTS = v.record(v.string(), v.pipe(v.string(), v.regex(/^\d+% \d+%$/)));

function claimNotes(site: Site, key: string): ClaimNote[] {
  return site.withheldClaims.flatMap(({ id, says, texts = [] }) =>
    texts
      .filter(({ file }) => namesFile(site, file, key))
      .map(({ is, instead }) => ({
        id,
        is,
        note: `${is.endsWith(".svg") ? "This drawing" : `“${is}”`} is the sample's, and claims: ${says}. Your site ${instead ? "shows something neutral" : "leaves it out"} until you change it${site.waitingClaims.some((one) => one.id === id) ? ", or keep it in the launch review" : ""}.`,
      })),
  );
}

function propsOf(context: DeskContext, draft: ContentDraft, screen: Screen): EditProps {
  const { key, href, title, intro, above, related = [] } = screen;
  const site = context.server.site();
  const isItem = !isFixed(key) && draft.has(key);
  const address = addressOn(site, screen);
  const isNew = !isFixed(key) && !isItem;
  return {
    title,
    intro,
    above,
    related,
    field: shownField(screen),
    values: draft.values(key),
    choices: choicesFor(context, draft),
    claims: claimNotes(site, key),
    hiddenBy: claimHiding(site, key)?.says ?? null,
    unreadable: draft.unreadable(key).map(({ file, line, message, fix }) => `${file}, line ${line}: ${message} ${fix}`),
    page: !isNew && context.renderPreview(site, address, momentAt(context.now).date) ? address : null,
    canDelete: isItem,
    startsWith: isNew && key.startsWith("articles/") ? { date: { en: momentAt(context.now).date } } : {},
    ...(href === PLACES.languages.href && { behind: translationsBehind(draft) }),
    ...(href === PLACES.photos.href && { unusedPhotos: unusedPhotos(context) }),
  };
}

export type FindScreen = (draft: ContentDraft, context: DeskContext) => Screen | null;

export async function editPage(context: DeskContext, find: FindScreen): Promise<void> {
  const draft = await openDraft(context);
  const screen = find(draft, context);
  return screen ? renderPage(context, screen.title, EditPage, propsOf(context, draft, screen)) : showMissing(context);
}

/** A draft, or a treatment that is off, is shown as it will be. */
function asPublished(values: FormValue): FormValue {
  const switches = Object.entries({ draft: "no", offered: "yes" }).filter(([name]) => name in fieldsOf(values));
  return switches.reduce((all, [name, en]) => withValueAt(all, [name], { en }), values);
}

async function change(context: DeskContext, screen: Screen, before: FormValue, after: FormValue): Promise<Reply> {
  const { answers, server } = context;
  const { key } = screen;
  const field = describeFile(key);
  const focus = postedJson(context, "focus", FOCAL_POINTS);
  const shown = shownField(screen);
  const locate: Locate = (other, path) => {
    const isElsewhere =
      other !== key ||
      (path.length > 0 &&
        shown.fields &&
        !(String(path[0]) in shown.fields) &&
        String(path[0]) in (field.fields ?? {}));
    return isElsewhere ? null : formPathOf(field, withIds(field, before, after), path);
  };
  const make = (draft: ContentDraft, values: FormValue): void => {
    draft.change(key, before, values);
    if (Object.keys(focus).length > 0) draft.update("look", (look) => withFocus(look, focus));
  };
  if (answers.line("intent") !== "preview")
    return saveEdit(context, screen.title, (draft) => make(draft, after), locate);

  const hiding = claimHiding(server.site(), key);
  const language = LANGUAGES.find((one) => one === answers.line("language"));
  const day = /^\d{4}-\d\d-\d\d$/.exec(leafOf(valueAt(after, ["date"])).en)?.[0];
  const makePublished = (draft: ContentDraft): void => {
    make(draft, asPublished(after));
    if (hiding) decideClaims(draft, [hiding.id], "keep");
  };
  return previewOf(context, screen, makePublished, { language, day, locate });
}

export async function postEdit(context: DeskContext, find: FindScreen): Promise<void> {
  const { response, answers, server } = context;
  const draft = await openDraft(context);
  const screen = find(draft, context);
  if (!screen) return void response.json(refusal("This has been deleted meanwhile. History can bring it back."));
  const { key, title, above } = screen;
  const field = describeFile(key);
  if (answers.line("intent") === "delete" && !isFixed(key)) {
    const [seen, now] = [postedValues(context, "before", field), draft.values(key)].map((one) =>
      toPlain(field, one, "en"),
    );
    if (!isSame(seen, now))
      return void response.json(refusal("Not deleted: it was changed meanwhile. Reload to see how."));
    const reply = await saveEdit(context, `Deleted “${title}”`, (one) => one.remove(key));
    return void response.json(
      reply.kind === "done" ? { ...reply, next: withQuery(`${above?.href}`, { said: "deleted" }) } : reply,
    );
  }
  const [unreadable] = draft.unreadable(key);
  if (unreadable)
    return void response.json(
      refusal(`${unreadable.file} has been edited by hand, and cannot be read. History can undo that.`),
    );

  const reply = await change(
    context,
    screen,
    postedValues(context, "before", field),
    postedValues(context, "after", field),
  );
  const saved = new ContentDraft(server.content.snapshot());
  response.json(
    reply.kind === "done" ? { ...reply, props: propsOf(context, saved, find(saved, context) ?? screen) } : reply,
  );
}

/** A new file takes its name, and so its address, from its title. */
export async function postNew(context: DeskContext, collection: Collection): Promise<void> {
  const field = describeFile(itemScreen(collection, "", "").key);
  const after = postedValues(context, "after", field);
  const titleField = "name" in (field.fields ?? {}) ? "name" : "title";
  const title = titleOf(field, { fields: { [titleField]: leafOf(valueAt(after, [titleField])) } });
  const slug = idFrom(title);
  const screen = itemScreen(collection, slug, title);
  const draft = await openDraft(context);
  // The same values again are a retry, whose first reply was lost.
  const isOther =
    draft.has(screen.key) && !isSame(toPlain(field, draft.values(screen.key), "en"), toPlain(field, after, "en"));
  const isTaken = isOther || isFixed(screen.key) || (collection.folder === "pages" && isTakenAddress(slug));
  const message = !slug ? "Fill this in." : isTaken && "The site already has a page of this name. Choose another.";
  const own = {
    path: null,
    language: "en",
    place: { title, href: screen.href },
    message: "It may be from your last try.",
  } as const;
  const reply: Reply = message
    ? { kind: "refused", problems: [{ path: [titleField], language: "en", message }, ...(isOther ? [own] : [])] }
    : await change(context, screen, { fields: {} }, after);
  context.response.json(reply.kind === "done" ? { ...reply, next: withQuery(screen.href, { said: "saved" }) } : reply);
}
