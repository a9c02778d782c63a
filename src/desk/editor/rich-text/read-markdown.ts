// Markdown into the editor's nodes, by the rules of content/fields/markdown.ts.
import type { Attrs, Mark, Node, Schema } from "@tiptap/pm/model";
import MarkdownIt, { type Token } from "markdown-it";
import { endsItsLine, standardMarkdown } from "~/content/fields/typed-markdown";
import type { Option } from "~/desk/editor/model";

export interface Block {
  node: Node;
  /** Its lines in the source, counted from 0. The last is not included. */
  from: number;
  to: number;
}

const parser = new MarkdownIt({ html: false });
parser.validateLink = (): boolean => true;
parser.normalizeLink = (address: string): string => address;

const NODES: Record<string, string> = {
  paragraph: "paragraph",
  heading: "heading",
  blockquote: "blockquote",
  bullet_list: "bulletList",
  ordered_list: "orderedList",
  list_item: "listItem",
  table: "table",
  tr: "tableRow",
  th: "tableCell",
  td: "tableCell",
};
const MARKS: Record<string, string> = { strong: "bold", em: "italic", s: "strike", link: "link" };

const kindOf = (token: Token): string => token.type.replace(/_(open|close)$/, "");

function textNodes(text: string, marks: readonly Mark[], schema: Schema, facts: Option[]): Node[] {
  return text
    .split(/(\{+[^{}]+\}+)/)
    .filter(Boolean)
    .map((part) => {
      const value = part.toLowerCase().replace(/^\{\{? ?(.*?) ?\}+$/, "{$1}");
      const isFact = facts.some((fact) => fact.value === value);
      return isFact ? schema.node("fact", { value }, [], marks) : schema.text(part, marks);
    });
}

function inlineNodes(inline: Token, lines: string[], schema: Schema, facts: Option[]): Node[] {
  let line = inline.map?.[0] ?? 0;
  // A list, as the same mark may be opened inside itself.
  const open: Mark[] = [];
  return (inline.children ?? []).flatMap((token) => {
    const marks = open.reduce<readonly Mark[]>((set, mark) => mark.addToSet(set), []);
    const mark = MARKS[kindOf(token)];
    if (mark) {
      if (token.nesting < 0) open.pop();
      else open.push(schema.mark(mark, Object.fromEntries(token.attrs ?? [])));
      return [];
    }
    if (token.type === "code_inline") return schema.text(token.content, [...marks, schema.mark("code")]);
    if (token.type === "image") {
      const name = parser.normalizeLinkText(String(token.attrGet("src")));
      const alt = parser.renderer.renderInlineAsText(token.children ?? [], parser.options, {});
      return schema.node("picture", { name, alt, title: token.attrGet("title") }, [], marks);
    }
    if (!token.type.endsWith("break")) return textNodes(token.content, marks, schema, facts);
    const isKept = endsItsLine(lines[line++] ?? "") || token.type === "hardbreak";
    return isKept ? schema.node("hardBreak") : schema.text(" ", marks);
  });
}

/** A node takes from these only the attributes that its type has. */
function attrsOf(token: Token): Attrs {
  return {
    level: Number(token.tag.slice(1)),
    start: Number(token.attrGet("start") ?? 1),
    align: /text-align:(\w+)/.exec(String(token.attrGet("style")))?.[1] ?? null,
    language: token.info.trim() || null,
  };
}

/** The source's top-level blocks. Its line ends must be \n. */
export function readBlocks(source: string, schema: Schema, facts: Option[]): Block[] {
  const standard = standardMarkdown(source);
  const lines = standard.split("\n");
  const blocks: Block[] = [];
  const open: { token: Token; content: Node[]; loose?: boolean }[] = [];

  function add(name: string, token: Token, content: Node[], loose = false): void {
    // An item or quote may be empty in Markdown, but not here.
    const node = schema.nodes[name]?.createAndFill({ ...attrsOf(token), loose }, content);
    const [from = 0, to = 0] = token.map ?? [];
    if (node && open.length > 0) open.at(-1)?.content.push(node);
    else if (node) blocks.push({ node, from, to });
  }

  for (const token of parser.parse(standard, {})) {
    const name = NODES[kindOf(token)];
    if (name && token.nesting > 0) {
      const list = open.at(-1)?.token.type === "list_item_open" ? open.at(-2) : undefined;
      if (list && name === "paragraph" && !token.hidden) list.loose = true;
      open.push({ token, content: [] });
    } else if (name) {
      const closed = open.pop();
      if (!closed) continue;
      const content = name === "tableCell" ? [schema.node("paragraph", null, closed.content)] : closed.content;
      add(name, closed.token, content, closed.loose);
    } else if (token.type === "inline") {
      open.at(-1)?.content.push(...inlineNodes(token, lines, schema, facts));
    } else if (token.type === "hr") {
      add("horizontalRule", token, []);
    } else if (token.type === "fence" || token.type === "code_block") {
      const code = token.content.replace(/\n$/, "");
      add("codeBlock", token, code ? [schema.text(code)] : []);
    }
  }
  return blocks;
}
