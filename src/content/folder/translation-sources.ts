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
  /** For each translation, the fingerprints of the English that it has been made from. */
  private readonly origins = new Map<string, Set<string>>();
  // Each text is asked about several times, and in each language.
  private readonly fingerprints = new Map<string, string>();

  constructor(record: string) {
    for (const [, id = "", english = ""] of `${FIRST_SAMPLE}\n${record}`.matchAll(/- (\w{10}) (\w{10})/g))
      this.origins.getOrInsertComputed(id, () => new Set()).add(english);
  }

  /** Undefined for a translation that was written since the record was. */
  originsOf(translation: Translation): ReadonlySet<string> | undefined {
    return this.origins.get(this.idOf(translation));
  }

  compare(translation: Translation, english: string): "current" | "stale" | "new" {
    const origins = this.originsOf(translation);
    if (!origins) return "new";
    return origins.has(this.fingerprintOf(english)) ? "current" : "stale";
  }

  add(translation: Translation, english: string): void {
    this.added.add(`- ${this.idOf(translation)} ${this.fingerprintOf(english)}`);
  }

  fingerprintOf(text: string): string {
    return this.fingerprints.getOrInsertComputed(text, fingerprint);
  }

  /** Without its position in any list, which may change. */
  private idOf({ file, path, words }: Translation): string {
    return this.fingerprintOf([file, ...path.filter((step) => typeof step === "string"), words].join(" "));
  }
}

/** Lines are only ever added, so an old translation that is put back is still known to be old. */
export async function recordSources(folder: string, lines: string[]): Promise<void> {
  if (lines.length > 0) await appendFile(join(folder, SOURCES_FILE), lines.map((line) => `${line}\n`).join(""));
}
