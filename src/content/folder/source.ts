// One YAML or Markdown file as plain data that remembers its lines.
import { isMap, isNode, isScalar, isSeq } from "yaml";
import type { Path, Problem } from "~/content/problem";
import { folded } from "~/domain/slug";
import { MARKDOWN_FILE } from "./names";
import { parseYaml } from "./yaml";

export interface Source {
  file: string;
  /** Every value is still text. A Markdown file's text is under "body". */
  data: unknown;
  lineOf(path: Path): number;
}

/** The opening line, the details and the closing line at the top of a Markdown file. */
export const FRONT_MATTER = /^(\s*---+[ \t]*\n)((?:[^\n]*\n)*?)([ \t]*---+[ \t]*(?:\n|$))/;

/** Text pasted from a web page or a chat brings no-break spaces, and a fence of backticks around it. */
export function cleanText(saved: string): string {
  return saved
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00A0", " ")
    .replace(/^```\w*(\n.*\n)```\s*$/s, "$1");
}

export function parseSource(file: string, saved: string): Source | Problem[] {
  const text = cleanText(saved);
  if (!MARKDOWN_FILE.test(file)) return yamlSource(file, text);

  const [whole, opening = "", details] = FRONT_MATTER.exec(text) ?? [];
  if (!whole) {
    const fix = 'Start it with a line of "---", then "title: ..." and the other details, then "---" again.';
    return [{ file, line: 1, message: "The details at the top of this file are missing or not closed.", fix }];
  }
  const source = yamlSource(file, opening.replace(/[^\n]/g, "") + details);
  if (Array.isArray(source)) return source;
  const bodyLine = whole.split("\n").length;
  return {
    file,
    data: source.data instanceof Map ? new Map([...source.data, ["body", text.slice(whole.length)]]) : source.data,
    lineOf: (path) => (path[0] === "body" ? bodyLine + Number(path[1] ?? 0) : source.lineOf(path)),
  };
}

function yamlSource(file: string, text: string): Source | Problem[] {
  const parsed = parseYaml(text);
  if (Array.isArray(parsed)) return parsed.map((fault) => ({ file, ...fault }));
  return { file, data: parsed.data || new Map(), lineOf: (path) => parsed.lineAt(offsetOf(parsed.root, path, 0)) };
}

/** Where the path leads, or else the nearest thing around it that was written. */
function offsetOf(node: unknown, [step, ...rest]: Path, around: number): number {
  if (step === undefined) return around;
  const item = isSeq(node) ? node.items[Number(step)] : undefined;
  if (isNode(item)) return offsetOf(item, rest, item.range?.[0] ?? around);
  if (!isMap(node)) return around;
  if (typeof step === "number") return offsetOf(node, rest, around);
  const pair =
    node.items.find(({ key }) => isScalar(key) && key.value === step) ??
    node.items.find(({ key }) => folded(String(key)) === folded(step));
  return pair && isScalar(pair.key) ? offsetOf(pair.value, rest, pair.key.range?.[0] ?? around) : around;
}
