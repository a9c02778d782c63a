import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Document, isMap, isScalar, parseDocument, visit } from "yaml";
import { LANGUAGES } from "~/domain/language";
import { slugOf } from "./spelling";

/** Whatever is left out stays as the sample has it. */
export interface Identity {
  name?: string;
  phone?: string;
  email?: string;
  founded?: string;
  contactAddress?: string;
  branches?: { name: string; address: string }[];
}

async function rewrite(file: string, change: (document: Document) => void): Promise<void> {
  const document = parseDocument(await readFile(file, "utf8"), { schema: "failsafe" });
  change(document);
  const written = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  await writeFile(file, written.replace(/: ""$/gm, ":"));
}

/** Writes a clinic's own facts into a fresh copy of the sample, keeping the notes that explain it. */
export async function personalise(folder: string, { branches, ...facts }: Identity): Promise<void> {
  await rewrite(join(folder, "clinic.yaml"), (clinic) => {
    for (const [name, value] of Object.entries(facts)) clinic.set(name, value);

    const claims = clinic.get("claims");
    // The sample's rating and patient counts are not this clinic's.
    if (facts.name && isMap(claims))
      visit(claims, {
        Pair: (_, { value }) => {
          if (isScalar(value)) value.value = "";
        },
      });

    if (!branches) return;
    const hours = { "Mon-Sat": clinic.getIn(["officeHours", "Mon-Sat"]) };
    const entries = branches.map(({ name, address }) => [slugOf(name), { name, address, map: "", hours }] as const);
    clinic.set("branches", clinic.createNode(new Map(entries), { aliasDuplicateObjects: false }));
  });

  const replaced = [...Object.keys(facts), ...(branches ? ["branches"] : [])];
  for (const file of LANGUAGES.map((language) => join(folder, language, "clinic.yaml")).filter(existsSync))
    await rewrite(file, (translation) => {
      for (const name of replaced) translation.delete(name);
    });
}
