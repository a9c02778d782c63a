// YAML for people who do not know its traps. Every value is read as text, so "+91..." and "007" stay whole.
import { type Document, type ErrorCode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import type { Fault, Problem } from "~/content/problem";

export interface ParsedYaml {
  data: unknown;
  root: unknown;
  lineAt(offset: number): number;
  columnAt(offset: number): number;
}

const INDENT: Fault = {
  message: "This line does not line up with those around it.",
  fix: 'Indent it like its neighbours, and write it as "name: value" with a space after the colon.',
};
const QUOTES: Fault = {
  message: "A quote or bracket here is not closed, or has text after it.",
  fix: "Close it, or put the whole value in double quotes.",
};
const REPEATED: Fault = {
  message: "This name is already used above.",
  fix: "Keep one of the two, with all that belongs under it, or rename one.",
};
const FAULTS: Partial<Record<ErrorCode, Fault>> = {
  TAB_AS_INDENT: { message: "This line is indented with a tab.", fix: "Use spaces, two for each step." },
  MULTIPLE_DOCS: { message: 'A line of "---" cuts the file in two.', fix: "Remove that line." },
  BAD_DQ_ESCAPE: { message: "A backslash cannot stand inside double quotes.", fix: "Use / instead." },
};

// "name: value" or "- value", where the value is prose that YAML would take for something else.
const PROSE_LINE = /^( *- +[\w-]+: +| *\w[\w -]*: +| *- +(?![\w-]+:(?: |$)))(\S.*)$/;
const LOOKS_LIKE_SYNTAX = /^(\{+ *\w+\.\w+ *\}|[*&!@`%]|\[[^\]]*\]\(|"(\\.|[^"\\])*" *[^\s#]|[^"'[{|>#].*?(: |:$| #))/;
// "# front desk" is a note, but "#4", "# 4" and "# B-2" belong to an address.
const NOTE = / #+ +(?!\S*\d|[A-Z]\b[,-]).*/;

// A value can start with "#" too: "#12, 2nd Cross" anywhere, and "# 12, 2nd Cross" in an address.
const HOUSE_NUMBER = /^[^#]*address: +# +\S*\d|^[^#]*#\S*\d/i;
// A phone or Word curls the quotes that were typed around a value.
const CURLY_QUOTED = /^(?:["“”](?=.*[“”]|(?<=[“”]))([^"“”]*)["“”]|‘([^‘]*)[’'])$/;

export function parseYaml(text: string): ParsedYaml | Omit<Problem, "file">[] {
  const lines = new LineCounter();
  const safe = quoteProse(text);
  const document = parseDocument(safe, {
    schema: "failsafe",
    lineCounter: lines,
    prettyErrors: false,
    uniqueKeys: false,
  });
  const lineAt = (offset: number): number => lines.linePos(offset).line;

  // After one slip in the layout, the parser's later complaints are mostly its echoes.
  const [slip] = document.errors;
  const errors = document.errors.filter((error) => error === slip || FAULTS[error.code]);
  const faults = [
    ...errors.map(({ code, message, pos }) => ({
      line: lineAt(pos[0]),
      ...(FAULTS[code] ?? (/quote|flow/i.test(message) ? QUOTES : INDENT)),
    })),
    ...(slip ? [] : repeatedKeys(document)).map((offset) => ({ line: lineAt(offset), ...REPEATED })),
  ];
  if (faults.length > 0) return faults;
  return { data: plainData(document), root: document.contents, lineAt, columnAt: (at) => lines.linePos(at).col };
}

/** The parser's own check slows with the square of a file's length. */
function repeatedKeys(document: Document): number[] {
  const offsets: number[] = [];
  visit(document, {
    Map: (_, { items }) => {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value)) offsets.push(key.range?.[0] ?? 0);
        seen.add(key.value);
      }
    },
  });
  return offsets;
}

function hasLinesUnder(lines: string[], index: number): boolean {
  const line = lines[index] ?? "";
  let at = index + 1;
  while (at < lines.length && /^\s*(#|$)/.test(lines[at] ?? "")) at++;
  const next = lines[at] ?? "";
  const isItem = /^ *- (?![\w-]+: )/.test(line);
  return isItem ? next.search(/\S/) > line.search(/\S/) : next.search(/[^ -]/) > line.search(/[^ -]/);
}

/** Quotes values such as "Braces: a guide", "Shop #4" and "{clinic.name} is near". */
function quoteProse(text: string): string {
  let blockIndent = Number.POSITIVE_INFINITY;
  const lines = text.split("\n").map((line, index, all) => {
    if (!line.trim() || line.search(/\S/) > blockIndent) return line;
    const [, lead = "", value = ""] = PROSE_LINE.exec(line.trimEnd()) ?? [];
    const keyIndent = lead.search(/[^ -]/);
    blockIndent = /^[|>]/.test(value) ? (keyIndent < 0 ? line.search(/\S/) : keyIndent) : Number.POSITIVE_INFINITY;
    if (/^"(\\.|[^"\\])*"( +#.*)?$/.test(value)) return line;
    const words = value.replace(NOTE, "").trimEnd();
    const [, inDouble, inSingle] = CURLY_QUOTED.exec(words) ?? [];
    const unquoted = inDouble ?? inSingle;
    const isText = unquoted !== undefined || (words.startsWith("#") && HOUSE_NUMBER.test(line));
    // With lines under it, it is the start of a longer value, or a note beside a heading.
    if (isText && !hasLinesUnder(all, index)) return lead + JSON.stringify(unquoted ?? words);
    return LOOKS_LIKE_SYNTAX.test(words) ? lead + JSON.stringify(words) : line;
  });
  return lines.join("\n");
}

/** Maps keep the order of their entries. An alias is read as the text it looks like, so nothing can multiply. */
function plainData(document: Document): unknown {
  visit(document, { Alias: (_, alias) => document.createNode(`*${alias.source}`) });
  return document.toJS({ mapAsMap: true });
}
