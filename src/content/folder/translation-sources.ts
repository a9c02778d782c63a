// Which English each translation was made from. The site keeps this record itself, so that the owner need not.
import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { fingerprint } from "~/content/fingerprint";
import type { Path } from "~/content/problem";
// A folder from release 1.0.0 has that sample's translations, but no record of them.
import FIRST_SAMPLE from "~/content/sample/translated-from-1.0.0.txt?raw";

export const SOURCES_FILE = "translated-from.yaml";

/** One translated value: its language and file, its place there, and its words. */
export interface Translation {
  file: string;
  path: Path;
  words: string;
}

export class TranslationSources {
  /** Lines for the record, about translations that it did not know. */
  readonly added = new Set<string>();
  private readonly lines = new Set<string>();
  private readonly known = new Set<string>();
  // Each item of a list is compared with every other, so the same texts come up many times.
  private readonly fingerprints = new Map<string, string>();

  constructor(record: string) {
    for (const [line = "", translation = ""] of `${FIRST_SAMPLE}\n${record}`.matchAll(/- (\w{10}) \w{10}/g)) {
      this.lines.add(line);
      this.known.add(translation);
    }
  }

  /** "new" is a translation that was written since the record was. */
  compare(translation: Translation, english: string): "current" | "stale" | "new" {
    const id = this.idOf(translation);
    if (!this.known.has(id)) return "new";
    return this.lines.has(this.lineFor(id, english)) ? "current" : "stale";
  }

  add(translation: Translation, english: string): void {
    this.added.add(this.lineFor(this.idOf(translation), english));
  }

  /** Without its position in any list, which may change. */
  private idOf({ file, path, words }: Translation): string {
    return this.fingerprintOf([file, ...path.filter((step) => typeof step === "string"), words].join(" "));
  }

  private lineFor(id: string, english: string): string {
    return `- ${id} ${this.fingerprintOf(english)}`;
  }

  private fingerprintOf(text: string): string {
    const found = this.fingerprints.get(text) ?? fingerprint(text);
    this.fingerprints.set(text, found);
    return found;
  }
}

/** Lines are only ever added, so an old translation that is put back is still known to be old. */
export async function recordSources(folder: string, lines: string[]): Promise<void> {
  if (lines.length > 0) await appendFile(join(folder, SOURCES_FILE), lines.map((line) => `${line}\n`).join(""));
}
