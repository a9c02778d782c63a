import type { Site } from "~/content/site";

/** As Image writes it. */
const MARK = /srcSet="[^"]*" data-phone-copy="(\S+) (\d+) (\d+) ?([^"]*)"/;

/**
 * Puts the phone's copy of the lead photo inside a rendered page. Null while that photo is still being converted.
 * This follows the rendering because making the copy takes time, and so that the props do not repeat it.
 */
export async function withLeadPhoto(site: Site, html: string): Promise<string | null> {
  const [mark, src = "", width, height, focus] = MARK.exec(html) ?? [];
  if (!mark) return html;
  const copy = await site.phoneCopy(src, { width: Number(width), height: Number(height), focus: focus || undefined });
  return copy && html.replace(mark, `type="image/avif" srcSet="data:image/avif;base64,${copy.toString("base64")}"`);
}
