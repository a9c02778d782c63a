// Opens Markdown for editing, and saves it so that a block which was not changed keeps its source text.
import type { Node, Schema } from "@tiptap/pm/model";
import type { Option } from "~/desk/editor/model";
import { readBlocks } from "./read-markdown";
import { type Written, writeBlock, writeBlocks } from "./write-blocks";

export interface MarkdownDocument {
  doc: Node;
  save(doc: Node): string;
}

interface Original {
  /** As the editor would write it, which is how an unchanged block is recognised. */
  markdown: string;
  source: string;
}

/** Source that is indented, or is one of two lists in a row, means something else among other neighbours. */
function dependsOnNeighbours({ source }: Original, blocks: Written[], index: number): boolean {
  const type = blocks[index]?.node.type;
  const isBesideItsKind = [blocks[index - 1], blocks[index + 1]].some((other) => other?.node.type === type);
  const followsList = Boolean(blocks[index - 1]?.node.type.name.endsWith("List"));
  const isOpenFence = type?.name === "codeBlock" && !/^\s{4}|\n\s*(```|~~~)[`~]*\s*$/.test(source);
  return (followsList && /^\s/.test(source)) || (isBesideItsKind && /List$/.test(type?.name ?? "")) || isOpenFence;
}

export function openMarkdown(value: string, schema: Schema, facts: Option[]): MarkdownDocument {
  const lines = value.split(/\r\n?|\n/);
  const blocks = readBlocks(lines.join("\n"), schema, facts);
  const nodes = blocks.map(({ node }) => node);
  const doc = schema.node("doc", null, nodes.length > 0 ? nodes : [schema.node("paragraph")]);

  const originals: Original[] = blocks.map(({ node, from, to }) => ({
    markdown: writeBlock(node),
    source: lines.slice(from, to).join("\n").trimEnd(),
  }));
  // Such as "[fees]: /fees". They belong to no block, and the source of one may need them.
  const definitions = lines
    .filter((line, at) => line.trim() && !blocks.some(({ from, to }) => from <= at && at < to))
    .join("\n");

  function write(edited: Node): string {
    const unused = [...originals];
    const texts = writeBlocks(edited).map(({ markdown }, index, all) => {
      const at = unused.findIndex((original) => original.markdown === markdown);
      const [original] = at < 0 ? [] : unused.splice(at, 1);
      return original && !dependsOnNeighbours(original, all, index) ? original.source : markdown;
    });
    return texts.length > 0 ? `${[...texts, definitions].filter(Boolean).join("\n\n")}\n` : "";
  }

  const unchanged = write(doc);
  return {
    doc,
    save(edited) {
      const markdown = write(edited);
      return markdown === unchanged ? value : markdown;
    },
  };
}
