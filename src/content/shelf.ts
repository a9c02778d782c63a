import type { Field } from "./field";
import { ContentFile } from "./file";
import type { Problem } from "./problem";
import type { Source } from "./source";
import { slugOf } from "./spelling";

export const TEXT_FILE = /\.(ya?ml|md|markdown)(\.txt)?$/i;

/** "Articles/My First Post.MD" is "articles/my-first-post". */
export function keyOf(file: string): string {
  return file.replace(TEXT_FILE, "").split("/").map(slugOf).join("/");
}

/** The folder's text files by key, and the problems found as they are opened. */
export class Shelf {
  private readonly files = new Map<string, string>();

  constructor(
    names: string[],
    private readonly sourceOf: (file: string) => Source | Problem[],
    readonly problems: Problem[],
  ) {
    for (const file of names) if (!this.files.has(keyOf(file))) this.files.set(keyOf(file), file);
  }

  has(key: string): boolean {
    return this.files.has(key);
  }

  /** The slugs of the files in one folder. */
  slugsIn(folder: string): string[] {
    const slugs = [...this.files.keys()]
      .filter((key) => key.startsWith(`${folder}/`))
      .map((key) => key.slice(folder.length + 1));
    return slugs.filter((slug) => slug && !slug.includes("/"));
  }

  /** Null if the file is absent, or too broken to look into. */
  open<Output>(key: string, schema: Field<Output>): ContentFile<Output> | null {
    const file = this.files.get(key);
    if (!file) return null;
    const source = this.sourceOf(file);
    if (!Array.isArray(source)) return new ContentFile(schema, source, this.problems);
    this.problems.push(...source);
    return null;
  }

  require<Output>(key: string, schema: Field<Output>): ContentFile<Output> | null {
    const fix = 'Put it back. "dental-site init" makes a fresh set in another folder to copy from.';
    if (!this.has(key)) this.problems.push({ file: `${key}.yaml`, line: 1, message: "This file is missing.", fix });
    return this.open(key, schema);
  }
}
