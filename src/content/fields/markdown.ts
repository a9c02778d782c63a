import MarkdownIt, { type Token } from "markdown-it";
import type { Fault } from "~/content/problem";
import { singleLine } from "~/domain/parse";
import { slugOf } from "~/domain/slug";
import { suggest } from "~/domain/spelling";
import type { Refuse } from "./define";
import { fillPlaceholders } from "./placeholders";
import { currentScope } from "./scope";
import { endsItsLine, standardMarkdown } from "./typed-markdown";

export interface Prose {
  html: string;
  /** What a reader sees, on one line. */
  text: string;
}

const PICTURE_SIZES = "(min-width: 800px) 720px, 100vw";

const parser = new MarkdownIt({ html: false });
// Every address is checked below, so that a bad one is reported instead of being left as text.
parser.validateLink = (): boolean => true;
parser.normalizeLink = (address: string): string => address;
// A page shows the line ends inside a paragraph, so these must leave none.
parser.renderer.rules.softbreak = (): string => " ";
parser.renderer.rules.hardbreak = (): string => "<br>";
// A wide table scrolls by itself, which a keyboard must be able to do too.
parser.renderer.rules.table_open = (): string => '<div class="table-scroll" tabindex="0"><table>\n';
parser.renderer.rules.table_close = (): string => "</table></div>\n";

/** Faults are reported at their line, counted from 0 within the Markdown. */
export function renderMarkdown(source: string, refuse: Refuse): Prose {
  const standard = standardMarkdown(source);
  const lines = standard.split("\n");
  const blocks = parser.parse(standard, {});
  const headings = headingsOf(blocks);
  const visible: string[] = [];
  let line = 0;
  const report = (fault: Fault): void => refuse(fault, [line]);

  for (const block of blocks) {
    line = block.map?.[0] ?? line;
    if (block.type === "th_open") block.attrSet("scope", "col");
    if (block.type === "th_open" || block.type === "td_open") alignByClass(block);
    if (block.type === "fence" || block.type === "code_block") visible.push(block.content);
    for (const token of block.children ?? []) {
      if (token.type === "text") token.content = fillPlaceholders(token.content, report);
      if (token.type === "link_open") resolveLink(token, headings, report);
      if (token.type === "image") resolvePicture(token, report);
      if (token.type === "text" || token.type === "code_inline") visible.push(token.content);
      if (token.type.endsWith("break")) {
        if (endsItsLine(lines[line] ?? "")) token.type = "hardbreak";
        visible.push(" ");
        line++;
      }
    }
    visible.push(" ");
  }
  nestHeadings(blocks);
  return { html: parser.renderer.render(blocks, parser.options, {}), text: singleLine(visible.join("")) };
}

function headingsOf(blocks: Token[]): Map<string, Token> {
  return new Map(
    blocks.flatMap((block, index) =>
      block.type === "heading_open" ? [[slugOf(blocks[index + 1]?.content ?? ""), block]] : [],
    ),
  );
}

function resolveLink(token: Token, headings: Map<string, Token>, report: (fault: Fault) => void): void {
  const typed = fillPlaceholders(String(token.attrGet("href")), report);
  const address = typed.startsWith("#") ? anchorTo(slugOf(typed), headings) : currentScope().link(typed);
  if (typeof address === "string")
    token.attrs = Object.entries(currentScope().localLink(address.replaceAll(" ", "%20")));
  else report(address);
}

/** A heading gets an id only when something links to it. */
function anchorTo(id: string, headings: Map<string, Token>): string | Fault {
  const heading = headings.get(id);
  heading?.attrSet("id", id);
  if (heading) return `#${id}`;
  return {
    message: `No heading here is called "${id}".`,
    fix: suggest(id, [...headings.keys()], "Link to one that is."),
  };
}

function resolvePicture(token: Token, report: (fault: Fault) => void): void {
  for (const child of token.children ?? []) child.content = fillPlaceholders(child.content, report);
  const picture = currentScope().picture(parser.normalizeLinkText(String(token.attrGet("src"))));
  if ("fix" in picture) {
    report(picture);
    return;
  }
  const { src, srcSet, width, height } = picture;
  const responsive = srcSet ? { srcset: srcSet, sizes: PICTURE_SIZES } : {};
  for (const [name, value] of Object.entries({ src, ...responsive, width, height, loading: "lazy" }))
    token.attrSet(name, String(value));
}

/** Leaves the look of an aligned column to the style sheet. */
function alignByClass(cell: Token): void {
  const side = /text-align:(\w+)/.exec(String(cell.attrGet("style")))?.[1];
  cell.attrs = cell.attrs?.filter(([name]) => name !== "style") ?? null;
  if (side) cell.attrSet("class", `align-${side}`);
}

/** The page's title is its only h1, and no level is skipped below it. */
function nestHeadings(blocks: Token[]): void {
  let open: string[] = [];
  for (const block of blocks) {
    if (block.type === "heading_open") open = [...open.filter((tag) => tag < block.tag), block.tag];
    if (block.type.startsWith("heading_")) block.tag = `h${Math.min(6, open.length + 1)}`;
  }
}
