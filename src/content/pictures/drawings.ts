import { addressStem, type InspectedImage } from "./image-asset";

const MOST_INLINE_CHARACTERS = 16_000;

/** A browser shows nothing at all of a drawing with one tag left open. */
function tagsAreClosed(svg: string): boolean {
  const open: (string | undefined)[] = [];
  const tags =
    /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<(\/?)([a-z][\w:.-]*)(?:\s(?:"[^"<]*"|'[^'<]*'|[^<>"'])*|\/)?>/gis;
  for (const [tag, closes, name] of svg.matchAll(tags)) {
    if (closes && open.pop() !== name) return false;
    if (name && !closes && !tag.endsWith("/>")) open.push(name);
  }
  return open.length === 0;
}

export function inspectDrawing(file: string, saved: string): InspectedImage {
  const svg = saved.trim().replace(/\r\n?/g, "\n");
  const root = /<svg\s[^>]*>/.exec(svg)?.[0] ?? "";
  const attribute = (name: string): string => new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(root)?.[1] ?? "";
  const [, , width, height] = attribute("viewBox")
    ? attribute("viewBox")
        .trim()
        .split(/[\s,]+/)
        .map(Number)
    : [0, 0, Number.parseFloat(attribute("width")), Number.parseFloat(attribute("height"))];
  if (!width || !height || !attribute("xmlns") || !tagsAreClosed(svg))
    return { message: `${file} is not a whole SVG drawing with a size.`, fix: "Export it again, with a viewBox." };
  const src = `${addressStem(file, svg)}.svg`;
  return { svg, picture: { kind: "drawing", src, srcSet: null, width: Math.ceil(width), height: Math.ceil(height) } };
}

/** The same characters in an attribute and in JSON, so that compression stores the second copy for nothing. */
export function drawingUri(svg: string): string | null {
  if (svg.length > MOST_INLINE_CHARACTERS) return null;
  return `data:image/svg+xml,${encodeURI(svg).replace(/[#&']/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}`;
}
