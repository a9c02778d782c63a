import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { stringify } from "yaml";
import { LANGUAGES } from "~/domain/language";
import { slugOf } from "~/domain/spelling";

const USUAL_HOURS = { "Mon-Sat": "10 am - 3 pm, 6 pm - 9 pm" } as const;

/** Whatever is left out stays as the sample has it. */
export interface Identity {
  name?: string;
  phone?: string;
  email?: string;
  city?: string;
  founded?: string;
  contactAddress?: string;
  branches?: { name: string; address: string }[];
}

/** Changes whole top-level fields as text, which leaves the notes between them exactly as they were. */
async function rewrite(file: string, change: (name: string, lines: string) => string): Promise<void> {
  const saved = (await readFile(file, "utf8")).replaceAll("\r\n", "\n");
  await writeFile(
    file,
    saved.replace(/^(\w+):.*\n?(?:\n* .*\n?)*/gm, (lines, name) => change(name, lines)),
  );
}

/** Writes a clinic's own facts into a fresh copy of the sample. */
export async function personalise(folder: string, { branches, ...facts }: Identity): Promise<void> {
  const own = new Map<string, unknown>(Object.entries(facts));
  const entries = branches?.map(
    (branch) => [slugOf(branch.name), { ...branch, map: null, hours: { ...USUAL_HOURS } }] as const,
  );
  if (entries) own.set("branches", new Map(entries));
  own.set("social", { facebook: null, instagram: null });
  // The sample's rating and patient counts are not this clinic's.
  if (facts.name) own.set("claims", { rating: { stars: null, reviews: null }, patients: null, families: null });

  const written = (name: string): string => stringify({ [name]: own.get(name) }, { lineWidth: 0, nullStr: "" });
  await rewrite(join(folder, "clinic.yaml"), (name, lines) => (own.has(name) ? written(name) : lines));
  for (const file of LANGUAGES.map((language) => join(folder, language, "clinic.yaml")).filter(existsSync))
    await rewrite(file, (name, lines) => (own.has(name) ? "" : lines));
}
