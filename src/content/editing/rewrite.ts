// Changes a file's text where its values differ, and leaves every other line as its owner typed it.
import { Document, isMap, isNode, isScalar, isSeq, Scalar, visit } from "yaml";
import { MARKDOWN_FILE } from "~/content/folder/names";
import { cleanText, FRONT_MATTER } from "~/content/folder/source";
import { type ParsedYaml, parseYaml } from "~/content/folder/yaml";
import type { FieldDescription } from "~/domain/field-description";
import { folded, slugOf } from "~/domain/slug";
import { hoursLines } from "./hours-rules";
import { isSame, mapOf, type Plain } from "./plain";

/** The lines of one field, entry or item, counted from 0. */
interface Block {
  key: string | null;
  node: unknown;
  column: number;
  start: number;
  end: number;
  /** The empty lines above it, and then its notes. */
  gap: string[];
  notes: string[];
}

function toData(field: FieldDescription, plain: Plain): unknown {
  const { fields, item = field } = field;
  if (typeof plain === "string") return field.kind === "weekly-hours" ? hoursLines(plain) : plain;
  if (Array.isArray(plain)) return plain.map((one) => toData(item, one) ?? (item.fields ? new Map() : ""));
  return plain ? new Map([...plain].map(([key, one]) => [key, toData(fields?.[key] ?? item, one)])) : null;
}

/** Standard YAML, in the forms that our forgiving reader takes as they stand. */
function yamlLines(data: unknown, wasOnOneLine: boolean = false): string[] {
  const document = new Document(data, { schema: "failsafe", customTags: ["null"], aliasDuplicateObjects: false });
  let isSimple = true;
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value !== "string") return;
      isSimple &&= /^[\p{L}\p{M}\p{N} -]+$/u.test(node.value);
      if (node.value.includes("\n")) node.type = Scalar.BLOCK_LITERAL;
      else if (!/^[\p{L}\p{N}₹+/]/u.test(node.value)) node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  visit(document, {
    Collection(_, node) {
      if (node !== document.contents) node.flow = wasOnOneLine && isSimple;
    },
  });
  const options = { lineWidth: 0, nullStr: "", singleQuote: false, doubleQuotedAsJSON: true };
  return document.toString(options).trimEnd().split("\n");
}

function indented(lines: string[], column: number): string[] {
  return lines.map((line) => line && " ".repeat(column) + line);
}

function blockLines(key: string | null, field: FieldDescription, plain: Plain, wasOnOneLine?: boolean): string[] {
  const data = key === null ? toData({ ...field, item: field }, [plain]) : new Map([[key, toData(field, plain)]]);
  return yamlLines(data, wasOnOneLine);
}

/** For each new item, the old one whose lines it takes over: an equal one, or else the next that is left. */
function pairItems(before: Plain[], after: Plain[]): (number | undefined)[] {
  const free = new Set(before.keys());
  const take = (place: number | undefined): number | undefined =>
    place !== undefined && free.delete(place) ? place : undefined;
  return after
    .map((item, index) => (isSame(item, before[index]) ? take(index) : undefined))
    .map((place, index) => place ?? take([...free].find((one) => isSame(before[one], after[index]))))
    .map((place) => place ?? take([...free][0]));
}

class Rewriter {
  constructor(
    private readonly lines: string[],
    private readonly parsed: ParsedYaml,
  ) {}

  /** The lines from `start` up to `end`, which hold the node. Null unless it is laid out line by line. */
  collection(
    node: unknown,
    start: number,
    end: number,
    field: FieldDescription,
    before: Plain,
    after: Plain,
  ): string[] | null {
    const fits = field.kind === "list" ? isSeq(node) : isMap(node) && (field.fields ?? field.item);
    const blocks = fits ? this.blocksOf(node, end) : [];
    const [first, last] = [blocks[0], blocks.at(-1)];
    if (!first || !last) return null;
    const middle = field.fields
      ? this.group(blocks, field.fields, mapOf(before), mapOf(after))
      : this.items(blocks, field, before, after);
    return [...this.lines.slice(start, first.start), ...middle, ...this.lines.slice(last.end, end)];
  }

  private blocksOf(node: unknown, end: number): Block[] {
    if (!(isMap(node) || isSeq(node)) || node.flow) return [];
    const lineOf = (one: unknown): number => this.parsed.lineAt((isNode(one) && one.range?.[0]) || 0) - 1;
    const column = this.parsed.columnAt(node.range?.[0] ?? 0) - 1;
    const dashes = [...this.lines.keys()]
      .slice(lineOf(node), end)
      .filter((index) => this.lines[index]?.search(/\S/) === column && this.lines[index]?.[column] === "-");
    const starts = isMap(node)
      ? node.items.map(({ key, value }) => ({ key: String(key), node: value, start: lineOf(key) }))
      : node.items.map((item, index) => ({ key: null, node: item, start: dashes[index] ?? end }));

    const isBetween = (line: string = ""): boolean => !line.trim() || /^ *#/.test(line.slice(0, column + 1));
    let previousEnd = starts[0]?.start ?? 0;
    return starts.map((one, index) => {
      const above = this.lines.slice(previousEnd, one.start);
      const gap = above.slice(
        0,
        [...above, "#"].findIndex((line) => line.trim()),
      );
      previousEnd = starts[index + 1]?.start ?? end;
      while (previousEnd > one.start + 1 && isBetween(this.lines[previousEnd - 1])) previousEnd--;
      return { ...one, column, end: previousEnd, gap, notes: above.slice(gap.length) };
    });
  }

  private block(
    { key, node, column, start, end }: Block,
    field: FieldDescription,
    before: Plain,
    after: Plain,
  ): string[] {
    if (isSame(before, after)) return this.lines.slice(start, end);
    const edited = after === undefined ? null : this.collection(node, start, end, field, before, after);
    if (edited) return edited;
    const [first, ...rest] = blockLines(key, field, after, (isMap(node) || isSeq(node)) && node.flow);
    const isOneValue = isScalar(node) && node.comment && !node.comment.includes("\n") && end === start + 1;
    const note = isOneValue && this.lines[start]?.endsWith(`#${node.comment}`) ? ` #${node.comment}` : "";
    // What stands before a first field may be its item's dash.
    return [`${this.lines[start]?.slice(0, column)}${first}${note}`, ...indented(rest, column)];
  }

  /** A field that is emptied keeps its name and its note. A new one follows the field before it. */
  private group(
    blocks: Block[],
    fields: Record<string, FieldDescription>,
    before: Map<string, Plain>,
    after: Map<string, Plain>,
  ): string[] {
    const written = blocks.map((block) => [...block.gap, ...block.notes, ...this.lines.slice(block.start, block.end)]);
    let latest = blocks.length - 1;
    for (const [name, field] of Object.entries(fields)) {
      const place = blocks.findIndex(({ key }) => folded(key ?? "") === folded(name));
      const block = blocks[place];
      if (block) {
        latest = place;
        written[place] = [...block.gap, ...block.notes, ...this.block(block, field, before.get(name), after.get(name))];
      } else if (!isSame(before.get(name), after.get(name)))
        written[latest]?.push(...indented(blockLines(name, field, after.get(name)), blocks[0]?.column ?? 0));
    }
    return written.flat();
  }

  private items(blocks: Block[], { kind, item }: FieldDescription, before: Plain, after: Plain): string[] {
    const column = blocks[0]?.column ?? 0;
    const ids = blocks.map(({ key }) => slugOf(key ?? ""));
    const old = kind === "list" ? [before].flat() : ids.map((id) => mapOf(before).get(id));
    const places = Array.isArray(after) ? pairItems(old, after) : [...mapOf(after).keys()].map((id) => ids.indexOf(id));
    const items: [string | null, Plain][] = Array.isArray(after) ? after.map((one) => [null, one]) : [...mapOf(after)];
    if (!item) return [];
    return items.flatMap(([key, plain], index) => {
      const place = places[index] ?? -1;
      const block = blocks[place];
      const gap = index === 0 ? [] : ((blocks[index] ?? blocks.at(-1))?.gap ?? []);
      if (!block) return [...gap, ...indented(blockLines(key, item, plain), column)];
      return [...gap, ...block.notes, ...this.block(block, item, old[place], plain)];
    });
  }
}

function rewriteYaml(text: string, field: FieldDescription, before: Plain, after: Plain): string {
  if (isSame(before, after)) return text;
  const parsed = parseYaml(text);
  if (Array.isArray(parsed)) throw new Error("Only a file that can be read can be rewritten.");
  const lines = text.split("\n");
  const edited = new Rewriter(lines, parsed).collection(parsed.root, 0, lines.length, field, before, after);
  const notes = lines.filter((line) => line.startsWith("#"));
  const whole = (): string[] => [
    ...notes,
    ...(notes.length > 0 ? [""] : []),
    ...yamlLines(toData(field, after ?? new Map())),
  ];
  return (edited ?? whole()).join("\n").replace(/\n?$/, "\n");
}

function rewriteMarkdown(text: string, field: FieldDescription, before: Plain, after: Plain): string {
  const [whole = "", opening = "---\n", details = "", closing = "---\n"] = FRONT_MATTER.exec(text) ?? [];
  const detailsOf = (plain: Plain): Plain => new Map([...mapOf(plain)].filter(([name]) => name !== "body"));
  const body = mapOf(after).get("body");
  const rest =
    body === mapOf(before).get("body") ? closing + text.slice(whole.length) : `${closing.trimEnd()}\n\n${body ?? ""}\n`;
  return opening + rewriteYaml(details, field, detailsOf(before), detailsOf(after)) + rest;
}

/** `before` is what the saved text holds. */
export function rewrite(file: string, saved: string, field: FieldDescription, before: Plain, after: Plain): string {
  if (isSame(before, after)) return saved;
  const text = (MARKDOWN_FILE.test(file) ? rewriteMarkdown : rewriteYaml)(cleanText(saved), field, before, after);
  return saved.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
}
