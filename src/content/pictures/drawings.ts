import { SaxesParser } from "saxes";
import { addressStem, type InspectedImage } from "./image-asset";

const MOST_INLINE_CHARACTERS = 16_000;

/** A browser shows nothing at all of a drawing with one slip in its XML. Gives the first slip's line. */
function brokenLine(svg: string): number | null {
  const parser = new SaxesParser({ xmlns: true });
  // Illustrator declares entities of its own.
  for (const [, name = "", value = ""] of svg.matchAll(/<!ENTITY\s+(\S+)\s+["']([^"']*)/g))
    parser.ENTITIES[name] = value;
  try {
    parser.write(svg).close();
    return null;
  } catch {
    // The parser would read on from a bare "&" to the next ";".
    const bare = svg.search(/&(?!#?\w+;)/);
    return Math.min(parser.line, bare < 0 ? parser.line : svg.slice(0, bare).split("\n").length);
  }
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
  if (!width || !height || !attribute("xmlns"))
    return { message: `${file} is not a whole SVG drawing with a size.`, fix: "Export it again, with a viewBox." };
  const line = brokenLine(svg);
  if (line) {
    const fix = 'Export it again. If it was edited by hand, close every tag and write "&" as "&amp;".';
    return { message: `${file} is not a whole SVG drawing: line ${line} breaks it.`, fix };
  }
  const src = `${addressStem(file, svg)}.svg`;
  return { svg, picture: { kind: "drawing", src, srcSet: null, width: Math.ceil(width), height: Math.ceil(height) } };
}

/** The same characters in an attribute and in JSON, so that compression stores the second copy for nothing. */
export function drawingUri(svg: string): string | null {
  if (svg.length > MOST_INLINE_CHARACTERS) return null;
  return `data:image/svg+xml,${encodeURI(svg).replace(/[#&']/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}`;
}
