// The words of a paragraph, heading or cell, as Markdown.
import type { Mark, Node } from "@tiptap/pm/model";
import { standardMarkdown } from "~/content/fields/typed-markdown";
import { characterReference, destination, escapeText, fenceFor } from "./escape";

interface Piece {
  kind: "text" | "markup" | "open" | "close";
  text: string;
}

type Delimiters = Record<string, string>;

// Bold and italic never share a character, as *** can be read in several ways.
const DELIMITERS: Delimiters[] = [
  { bold: "**", italic: "_", strike: "~~" },
  { bold: "__", italic: "*", strike: "~~" },
];

const isCode = (mark: Mark): boolean => mark.type.name === "code";
const isWordCharacter = (character = " "): boolean => !/[\s\p{P}\p{S}]/u.test(character);

function contentOf(node: Node): Piece {
  const { name, alt, title, value } = node.attrs;
  if (node.type.name === "picture")
    return { kind: "markup", text: `![${escapeText(alt.replace(/\s+/g, " "), true)}]${destination(name, title)}` };
  const text = (node.text ?? value ?? " ").replace(/\s/g, " ").trim();
  if (!text || !node.marks.some(isCode)) return { kind: "text", text };
  const fence = fenceFor(text, 1);
  return { kind: "markup", text: fence + (text.includes("`") ? ` ${text} ` : text) + fence };
}

/** Spaces are kept outside the marks, where Markdown needs them. */
function piecesOf(nodes: readonly Node[], delimiters: Delimiters): Piece[] {
  const pieces: Piece[] = [];
  const open: Mark[] = [];
  let space = "";

  function add({ kind, text }: Piece): void {
    const last = pieces.at(-1);
    if (kind === "text" && last?.kind === "text") last.text += text;
    else if (text) pieces.push({ kind, text });
  }
  function closeFrom(depth: number): void {
    for (const { type, attrs } of open.splice(depth).reverse()) {
      const text = delimiters[type.name];
      add(text ? { kind: "close", text } : { kind: "markup", text: `]${destination(attrs.href, attrs.title)}` });
    }
  }

  nodes.forEach((node, index) => {
    const content = contentOf(node);
    if (!content.text || /^\s/.test(node.text ?? "")) space = " ";
    if (!content.text) return;

    const ended = open.findIndex((mark) => !mark.isInSet(node.marks));
    if (ended >= 0) closeFrom(ended);
    if (pieces.length > 0) add({ kind: "text", text: space });

    const endOf = (mark: Mark): number => {
      const end = nodes.findIndex((next, at) => at > index && !mark.isInSet(next.marks));
      return end < 0 ? nodes.length : end;
    };
    const starting = node.marks.filter((mark) => !isCode(mark) && !mark.isInSet(open));
    for (const mark of starting.sort((a, b) => endOf(b) - endOf(a))) {
      const text = delimiters[mark.type.name];
      add(text ? { kind: "open", text } : { kind: "markup", text: "[" });
      open.push(mark);
    }
    add(content);
    space = /\s$/.test(node.text ?? "") ? " " : "";
  });
  closeFrom(0);
  return pieces;
}

function escapePieces(pieces: Piece[]): void {
  let inLink = false;
  pieces.forEach((piece, index) => {
    if (piece.kind === "markup" && /^[[\]]/.test(piece.text)) inLink = piece.text === "[";
    if (piece.kind !== "text") return;
    piece.text = escapeText(piece.text.replace(/ +/g, " "), inLink);
    if (pieces[index + 1]?.text === "[") piece.text = piece.text.replace(/!$/, "\\!");
  });
}

/**
 * Markdown ignores a delimiter with a letter outside it and punctuation inside, and an underscore with any letter
 * outside. Written as a character reference, that letter no longer counts as one.
 */
function separateDelimiters(pieces: Piece[]): void {
  const first = (piece?: Piece): string | undefined => piece?.text.match(/^./u)?.[0];
  const last = (piece?: Piece): string | undefined => piece?.text.match(/.$/u)?.[0];
  for (const [index, { kind, text }] of pieces.entries()) {
    if (kind !== "open" && kind !== "close") continue;
    const [before, after] = [pieces[index - 1], pieces[index + 1]];
    const [inside, outside] = kind === "open" ? [first(after), last(before)] : [last(before), first(after)];
    const neighbour = kind === "open" ? before : after;
    if (!neighbour || !isWordCharacter(outside) || (isWordCharacter(inside) && !text.includes("_"))) continue;
    // The reference is punctuation, which matters to an underscore beside it, and to delimiters already passed.
    const [letter, underscore] = kind === "open" ? [/.$/u, /(?<!\\)_(?=.$)/u] : [/^./u, /(?<=^.)_/u];
    neighbour.text = neighbour.text.replace(underscore, "\\_").replace(letter, characterReference);
    separateDelimiters(pieces);
    return;
  }
}

/** A line break becomes a space, as a heading or a cell needs. */
export function writeLine(nodes: readonly Node[]): string {
  const spellings = DELIMITERS.map((delimiters) => {
    const pieces = piecesOf(nodes, delimiters);
    escapePieces(pieces);
    separateDelimiters(pieces);
    return pieces.map(({ text }) => text).join("");
  }).sort((a, b) => a.length - b.length);
  // The site's repair of mistyped bold can pair the wrong asterisks.
  return spellings.find((line) => standardMarkdown(`x ${line}`) === `x ${line}`) ?? spellings[0] ?? "";
}

/** One string for each line that a line break ends, without empty ones at the edges. */
export function writeLines(block: Node): string[] {
  const lines: Node[][] = [[]];
  for (const node of block.children) {
    if (node.type.name === "hardBreak") lines.push([]);
    else lines.at(-1)?.push(node);
  }
  const text = lines.map(writeLine).join("\n").trim();
  return text ? text.split("\n") : [];
}
