// The editor's blocks as Markdown. A paragraph is one line however long, since the site keeps the break after a short one.
import type { Node } from "@tiptap/pm/model";
import { escapeLineStart, fenceFor } from "./escape";
import { writeLine, writeLines } from "./write-inline";

export interface Written {
  node: Node;
  markdown: string;
}

const isList = (node: Node): boolean => node.type.name.endsWith("List");

function paragraph(node: Node): string {
  const text = writeLines(node).map(escapeLineStart).join("\\\n");
  // "[Note]: rinse" would define a link, and vanish.
  return text.replace(/^\[(?=(?:\\.|[^\]\\])*\]:)/s, "\\[");
}

function heading(node: Node): string {
  const words = writeLine(node.children);
  return words && `${"#".repeat(node.attrs.level)} ${words.replace(/(?<=^| )#+$/, "\\$&")}`;
}

/** Only a list that starts at 1 can follow a line of text directly. */
function needsGap({ node }: Written, index: number): boolean {
  return index > 0 && !(isList(node) && (node.attrs.start ?? 1) === 1);
}

function list(node: Node, otherMarker: boolean): string {
  const items = node.children.map(writeBlocks).filter((blocks) => blocks.length > 0);
  const gap = node.attrs.loose || items.some((blocks) => blocks.some(needsGap)) ? "\n\n" : "\n";
  const markerAt = (index: number): string => {
    if (node.type.name === "bulletList") return otherMarker ? "+ " : "- ";
    return `${node.attrs.start + index}${otherMarker ? ")" : "."} `;
  };
  return items
    .map((blocks, index) => {
      const marker = markerAt(index);
      return marker + joined(blocks, gap).replace(/\n(?=.)/g, `\n${" ".repeat(marker.length)}`);
    })
    .join(gap);
}

function table(node: Node): string {
  const rows = node.children.map((row) =>
    row.children.map((cell) => writeLine(cell.child(0).children).replaceAll("|", "\\|")),
  );
  if (rows.flat().every((text) => !text)) return "";
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, index) => ({
    width: Math.max(3, ...rows.map((row) => row[index]?.length ?? 0)),
    // A new row's cells have no alignment of their own.
    align: node.children.map((row) => row.maybeChild(index)?.attrs.align).find(Boolean),
  }));
  const rule = columns.map(({ width, align }) => {
    const [start, end] = [align && align !== "right" ? ":" : "-", align && align !== "left" ? ":" : "-"];
    return start + "-".repeat(width - 2) + end;
  });
  const [header = [], ...body] = rows;
  return [header, rule, ...body]
    .map((row) => `| ${columns.map(({ width }, index) => (row[index] ?? "").padEnd(width)).join(" | ")} |`)
    .join("\n");
}

export function writeBlock(node: Node, otherMarker = false): string {
  switch (node.type.name) {
    case "heading":
      return heading(node);
    case "bulletList":
    case "orderedList":
      return list(node, otherMarker);
    case "blockquote":
      return joined(writeBlocks(node), "\n\n")
        .replace(/^(?=.)/gm, "> ")
        .replace(/(?<=\n)(?=\n)/g, ">");
    case "table":
      return table(node);
    case "codeBlock": {
      const fence = fenceFor(node.textContent, 3);
      return `${fence}${node.attrs.language ?? ""}\n${node.textContent}\n${fence}`;
    }
    case "horizontalRule":
      return "***";
    default:
      return paragraph(node);
  }
}

/** Leaves out the empty ones. Two lists in a row get different markers, or they would be read as one. */
export function writeBlocks(parent: Node): Written[] {
  const written: Written[] = [];
  for (const node of parent.children) {
    const before = written.at(-1);
    const markdown = writeBlock(node, before?.node.type === node.type && /^(-|\d+\.) /.test(before.markdown));
    if (markdown) written.push({ node, markdown });
  }
  return written;
}

function joined(blocks: Written[], gap: string): string {
  return blocks.map(({ markdown }) => markdown).join(gap);
}
