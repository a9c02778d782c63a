// Plain text into HTML. It is read as WhatsApp would show it, which also suits what Android copies from Word.
import { BULLETS, endsItsLine } from "~/content/fields/typed-markdown";
import { type ListLine, listHtml } from "./pasted-lists";

const DATE = String.raw`\p{Nd}{1,4}[/.-]\p{Nd}{1,2}(?:[/.-]\p{Nd}{2,4})?`;
const TIME = String.raw`\p{Nd}{1,2}[:.]\p{Nd}{2}(?::\p{Nd}{2})?(?:\s?[ap]\.?\s?m\.?)?`;
const SENT = `(?:${DATE},? ${TIME}|${TIME},? ${DATE})`;
/** Starts each of several copied messages, and each line of an exported chat. */
const MESSAGE_PREFIX = new RegExp(String.raw`^(?:\[${SENT}\]|${SENT} -) [^:\n]{1,60}:(?: |$)`, "gimu");

const MARKER = String.raw`[-*–](?=\s)|o(?=\t)|[${BULLETS}]|\p{Nd}{1,2}[.)](?=\s|\p{L})`;
const LIST_ITEM = new RegExp(String.raw`^(\s*)(${MARKER})\s*(\S.*)$`, "u");

const FORMATS: [delimiter: string, tag: string][] = [
  [String.raw`\*\*`, "strong"],
  [String.raw`\*`, "strong"],
  ["_", "em"],
  ["~", "s"],
];

/** Direction marks and zero-width spaces. The two joiners stay, as they shape Devanagari. */
export function withoutInvisibles(text: string): string {
  return text.replace(/[\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069\uFEFF]/g, "").replace(/[\u00A0\u202F]/g, " ");
}

export function isCopiedChat(text: string): boolean {
  return withoutInvisibles(text).search(MESSAGE_PREFIX) === 0;
}

/** A delimiter counts only at the edge of a word, so 2*3*4 and first_name_here stay as they are. */
function inlineHtml(text: string): string {
  const escaped = text.trim().replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("```", "");
  return FORMATS.reduce((html, [mark, tag]) => {
    const word = String.raw`[\p{L}\p{M}\p{N}${mark}]`;
    const edge = String.raw`[^\s${mark}]`;
    const pair = String.raw`(?<!${word}|https?://\S*)${mark}(${edge}(?:.*?${edge})??)${mark}(?!${word})`;
    return html.replace(new RegExp(pair, "gu"), `<${tag}>$1</${tag}>`);
  }, escaped);
}

/** Word ends a paragraph with a single line end, so a long line that ends a sentence ends its paragraph. */
function paragraphsHtml(lines: string[]): string {
  const html = lines.map((line, index) => {
    if (index === lines.length - 1) return inlineHtml(line);
    const endsParagraph = !endsItsLine(line) && /[.?!।:]["'”’)*_]*\s*$/.test(line);
    return inlineHtml(line) + (endsParagraph ? "</p><p>" : "<br>");
  });
  return `<p>${html.join("")}</p>`;
}

function listLine(line: string): ListLine {
  const [, indent = "", marker = "", words = ""] = LIST_ITEM.exec(line) ?? [];
  // One space is a slip, and Word's plain text shows its second level only by the marker.
  const depth = Math.floor(indent.replaceAll("\t", "  ").length / 2) + (marker === "o" ? 1 : 0);
  return { depth, marker, html: inlineHtml(words) };
}

const BLOCKS = {
  blank: () => "",
  list: (lines) => listHtml(lines.map(listLine)),
  quote: (lines) => `<blockquote>${paragraphsHtml(lines.map((line) => line.slice(2)))}</blockquote>`,
  text: paragraphsHtml,
} satisfies Record<string, (lines: string[]) => string>;

function kindOf(line: string): keyof typeof BLOCKS {
  if (!line.trim()) return "blank";
  if (LIST_ITEM.test(line)) return "list";
  return line.startsWith("> ") ? "quote" : "text";
}

export function htmlFromText(text: string): string {
  const lines = withoutInvisibles(text)
    .replace(MESSAGE_PREFIX, "\n")
    .split(/\r\n?|[\n\v\u2028\u2029]/);
  const runs: { kind: keyof typeof BLOCKS; lines: string[] }[] = [];
  for (const line of lines) {
    const kind = kindOf(line);
    // People space their lists out with blank lines.
    if (kind === "list" && runs.at(-1)?.kind === "blank" && runs.at(-2)?.kind === "list") runs.pop();
    if (runs.at(-1)?.kind === kind) runs.at(-1)?.lines.push(line);
    else runs.push({ kind, lines: [line] });
  }
  return runs.map((run) => BLOCKS[run.kind](run.lines)).join("");
}
