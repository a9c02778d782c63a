// The real page, made from changes that are not saved, and the pictures that only the editor may see yet.
import { type ContentEdit, tryContentEdit } from "~/actions/edit-content";
import { libraryOf } from "~/content/editing/photos";
import type { Site } from "~/content/site";
import type { DeskContext } from "~/desk/context.server";
import { showMissing } from "~/desk/shell/render.server";
import { type Language, pathIn } from "~/domain/language";
import { type IsoDate, momentAt } from "~/domain/time";
import { PICTURE_POLICY } from "~/http/headers";
import { pictureUrl } from "./choices.server";
import type { Reply } from "./model";
import { describeRefusal, type Locate, refusal } from "./replies.server";
import { addressOn, type Screen } from "./screens.server";

/** A new colour scheme repaints the drawings, so those of the latest preview are in no other place. */
const previewed = new WeakMap<object, Site["files"]>();

interface PreviewOptions {
  language?: Language;
  /** For an article that is not due yet. */
  day?: IsoDate;
  locate?: Locate;
}

export async function previewOf(
  context: DeskContext,
  screen: Screen,
  make: ContentEdit["make"],
  { language = "en", day = "", locate }: PreviewOptions = {},
): Promise<Reply> {
  const { server, renderPreview, now } = context;
  const tried = await tryContentEdit(server, make, language);
  if (tried.kind === "refused") return describeRefusal(context, tried, locate);
  const { site } = tried;
  const today = [momentAt(now).date, day].sort().at(-1) ?? day;
  const html = renderPreview(site, pathIn(language, addressOn(site, screen)), today);
  if (!html)
    return refusal(
      `There is no page to show${language === "en" ? " for this yet" : " in this language until all its words are translated"}.`,
    );

  previewed.set(server, site.files);
  const published = server.site().files;
  return {
    kind: "preview",
    html: html
      .replace(/<script\b.*?<\/script>/gs, "")
      .replace(/\/pictures\/[\w-]+\.\w+/g, (src) =>
        site.files.has(src) && !published.has(src) ? pictureUrl(src) : src,
      ),
  };
}

export async function sendPicture(context: DeskContext): Promise<void> {
  const { server, answers, response } = context;
  const src = answers.line("src");
  const file = libraryOf(server.content).files.get(src) ?? previewed.get(server)?.get(src);
  if (!file) return showMissing(context);
  const bytes = await file.read();
  response.set({ "content-security-policy": PICTURE_POLICY, "cache-control": "private, max-age=86400" });
  response.type(file.type).send(bytes);
}
