import type { Field } from "~/content/fields/define";
import type { Problem } from "~/content/problem";
import { suggest } from "~/domain/spelling";
import { ContentFile } from "./file";
import { keyOf } from "./names";
import { type Snapshot, textIn } from "./snapshot";
import { parseSource, type Source } from "./source";

const lastParsed = new Map<string, { text: string; source: Source | Problem[] }>();

/** A file whose text is the same as last time is not parsed again. */
function sourceOf(file: string, text: string): Source | Problem[] {
  const last = lastParsed.get(file);
  if (last?.text === text) return last.source;
  const source = parseSource(file, text);
  lastParsed.set(file, { text, source });
  return source;
}

/** The folder's text files by key, and what is found wrong as they are opened. */
export class ContentFiles {
  /** Things to put right that do not hold a change back. */
  readonly notices: Problem[] = [];
  private readonly files = new Map<string, string[]>();
  private readonly asked = new Set<string>();

  constructor(
    private readonly snapshot: Snapshot,
    readonly problems: Problem[],
  ) {
    for (const [file, state] of snapshot) if ("text" in state) this.files.getOrInsert(keyOf(file), []).push(file);
  }

  has(key: string): boolean {
    return this.files.has(key);
  }

  nameOf(key: string): string {
    return this.files.get(key)?.[0] ?? "";
  }

  /** For looking into files whose faults are not to be reported. */
  unreported(): ContentFiles {
    return new ContentFiles(this.snapshot, []);
  }

  /** Empty if the file is absent or unreadable. */
  textOf(file: string): string {
    this.leaveUnread(keyOf(file));
    return textIn(this.snapshot, file) ?? "";
  }

  /** For a file that is in its right place, though nothing shows it now. */
  leaveUnread(key: string): void {
    if (this.has(key)) this.asked.add(key);
  }

  /** The slugs of the files in one folder. */
  slugsIn(folder: string): string[] {
    const within = [...this.files.keys()].filter((key) => key.startsWith(`${folder}/`));
    return within.map((key) => key.slice(folder.length + 1)).filter((slug) => slug && !slug.includes("/"));
  }

  /** Null if the file is absent, or too broken to look into. */
  open<Output>(key: string, schema: Field<Output>): ContentFile<Output> | null {
    this.asked.add(key);
    const [file = "", ...twins] = this.files.get(key) ?? [];
    const message = `This file and ${file} have the same address, "${key}".`;
    for (const twin of twins)
      this.problems.push({ file: twin, line: 1, message, fix: "Rename or remove one of them." });

    const state = this.snapshot.get(file);
    if (!state || !("text" in state)) return null;
    const { text } = state;
    const source = typeof text === "string" ? sourceOf(file, text) : [text];
    if (!Array.isArray(source)) return new ContentFile(schema, source, this.problems, this.notices);
    this.problems.push(...source);
    return null;
  }

  require<Output>(key: string, schema: Field<Output>): ContentFile<Output> | null {
    const fix = 'Put it back. "dental-site init" makes a fresh set in another folder to copy from.';
    if (!this.has(key)) this.problems.push({ file: `${key}.yaml`, line: 1, message: "This file is missing.", fix });
    return this.open(key, schema);
  }

  /** A misnamed or misplaced file would otherwise just fail to show. Call it last. */
  noticeUnread(ignoredFolders: string[]): void {
    const absent = [...this.asked].filter((key) => !this.has(key));
    for (const [file, state] of this.snapshot) {
      const key = keyOf(file);
      const meantForUs = "text" in state ? key !== "readme" : /^(articles|services|pages)\//.test(key);
      if (!meantForUs || this.asked.has(key) || ignoredFolders.includes(key.split("/")[0] ?? "")) continue;
      const fix = suggest(
        key,
        absent,
        "Articles are .md files in articles/, services .yaml files in services/, and pictures go in pictures/.",
      );
      this.notices.push({ file, line: 1, message: "The site does not use this file.", fix });
    }
  }
}
