// Changes to the folder that are not saved yet.
import { describeField } from "~/content/fields/describe";
import type { Schema } from "~/content/fields/shape";
import { ContentFiles } from "~/content/folder/content-files";
import { addressPart, keyOf } from "~/content/folder/names";
import { type Snapshot, textIn, withTexts } from "~/content/folder/snapshot";
import { SOURCES_FILE, TranslationSources } from "~/content/folder/translation-sources";
import type { Path, Problem } from "~/content/problem";
import type { FieldDescription } from "~/domain/field-description";
import type { FileChange } from "~/domain/file-change";
import { type FormValue, fieldsOf, itemsOf, leafOf, TRANSLATIONS, withIds } from "~/domain/form-values";
import { LANGUAGES, type Language, splitLanguage } from "~/domain/language";
import { schemaOf } from "./file-schemas";
import { type Conflict, isSame, merge, type Plain, toPlain } from "./plain";
import { readValues } from "./read-values";
import { rewrite } from "./rewrite";

const LONGEST_ID = 60;

export interface FileConflict extends Conflict {
  /** The English file's. */
  key: string;
  language: Language;
}

function keyIn(language: Language, key: string): string {
  return language === "en" ? key : `${language}/${key}`;
}

export function splitKey(file: string): { language: Language; key: string } {
  const { language, path } = splitLanguage(`/${keyOf(file)}`);
  return { language, key: path.slice(1) };
}

/** For a file's name, and so its address. */
export function idFrom(title: string): string {
  return addressPart(title.replace(/\{[\w.-]+\}/g, "").slice(0, LONGEST_ID));
}

export function describeFile(key: string): FieldDescription {
  return describeField(requireSchema(key), key.replace(/.*\//, ""));
}

function requireSchema(key: string): Schema {
  const schema = schemaOf(key);
  if (!schema) throw new Error("The site has no such file.");
  return schema;
}

function plainOfData(key: string, data: unknown): Plain {
  return toPlain(describeFile(key), readValues(requireSchema(key), data), "en");
}

/** One version of one file, by itself. Null if there is none, or it cannot be read. */
export function plainOfText(file: string, text: string | null): Plain | null {
  const { key } = splitKey(file);
  const schema = schemaOf(key);
  const opened = schema && new ContentFiles(withTexts(new Map(), [[file, text]]), []).open(keyOf(file), schema);
  return opened ? plainOfData(key, opened.data) : null;
}

export class ContentDraft {
  /** Where somebody else has changed what this draft changes too. */
  readonly conflicts: FileConflict[] = [];
  private readonly texts = new Map<string, string | null>();
  private readonly sources: TranslationSources;
  private files: ContentFiles;

  constructor(private readonly saved: Snapshot) {
    this.files = new ContentFiles(saved, []);
    this.sources = new TranslationSources(textIn(saved, SOURCES_FILE) ?? "");
  }

  has(key: string, language: Language = "en"): boolean {
    return this.files.has(keyIn(language, key));
  }

  slugsIn(folder: string): string[] {
    return this.files.slugsIn(folder);
  }

  keysIn(folder: string): string[] {
    return this.slugsIn(folder).map((slug) => `${folder}/${slug}`);
  }

  /** What keeps this file or a translation of it from being opened at all. */
  unreadable(key: string): Problem[] {
    const files = this.files.unreported();
    const broken = LANGUAGES.map((language) => keyIn(language, key))
      .filter((one) => files.has(one) && !files.open(one, requireSchema(key)))
      .map((one) => files.nameOf(one));
    return files.problems.filter(({ file }) => broken.includes(file));
  }

  values(key: string, translatedInto: Language[] = TRANSLATIONS): FormValue {
    const translations = translatedInto
      .filter((language) => this.has(key, language))
      .map((language) => ({
        language,
        file: keyIn(language, key),
        data: this.dataOf(key, language),
        sources: this.sources,
      }));
    return readValues(requireSchema(key), this.dataOf(key, "en"), translations);
  }

  /** Makes the changes from `before` to `after`, whatever else has changed in the file since. */
  change(key: string, before: FormValue, after: FormValue): void {
    const field = describeFile(key);
    const named = withIds(field, before, after);
    const current = this.values(key);
    for (const language of LANGUAGES) {
      const [base, mine, theirs] = [before, named, current].map((value) => toPlain(field, value, language));
      const merged = this.merge(key, language, base, mine, theirs);
      if (!isSame(merged, theirs)) this.write(key, language, merged);
    }
    this.noteChecked(key, field, named, []);
  }

  update(key: string, change: (values: FormValue) => FormValue): void {
    const values = this.values(key);
    this.change(key, values, change(values));
  }

  /** With its translations. */
  remove(key: string): void {
    for (const language of LANGUAGES)
      if (this.has(key, language)) this.setText(this.files.nameOf(keyIn(language, key)), null);
  }

  /** Takes an earlier change back, and keeps whatever else has changed in the file since. */
  undo({ file, before, after }: FileChange): void {
    const current = textIn(this.saved, file);
    const { language, key } = splitKey(file);
    const [base, mine, theirs] = [after, before, current].map((text) => plainOfText(file, text));
    const isChangedSince = current !== after && current !== before;
    if (isChangedSince && base !== null && mine !== null && theirs !== null) {
      this.write(key, language, this.merge(key, language, base, mine, theirs));
      return;
    }
    if (isChangedSince) this.conflicts.push({ key, language, path: [], base: undefined, theirs: undefined });
    this.setText(file, before);
  }

  changes(): FileChange[] {
    const record = textIn(this.saved, SOURCES_FILE) ?? "";
    const added = [...this.sources.added].map((line) => `${line}\n`).join("");
    const texts = added ? new Map(this.texts).set(SOURCES_FILE, record + added) : this.texts;
    return [...texts]
      .map(([file, after]) => ({ file, before: textIn(this.saved, file), after }))
      .filter(({ before, after }) => before !== after);
  }

  private merge(key: string, language: Language, base: Plain, mine: Plain, theirs: Plain): Plain {
    const conflicts: Conflict[] = [];
    const merged = merge(base, mine, theirs, conflicts);
    this.conflicts.push(...conflicts.map((conflict) => ({ ...conflict, key, language })));
    return merged;
  }

  private dataOf(key: string, language: Language): unknown {
    return this.files.open(keyIn(language, key), requireSchema(key))?.data;
  }

  private write(key: string, language: Language, plain: Plain): void {
    const field = describeFile(key);
    const own = keyIn(language, key);
    const file = this.files.nameOf(own) || `${own}.${field.fields?.body ? "md" : "yaml"}`;
    this.setText(
      file,
      rewrite(file, this.files.textOf(file), field, plainOfData(key, this.dataOf(key, language)), plain),
    );
  }

  private setText(file: string, text: string | null): void {
    this.texts.set(file, text);
    this.files = new ContentFiles(withTexts(this.saved, this.texts), []);
  }

  private noteChecked(
    key: string,
    { fields, item, kind }: FieldDescription,
    value: FormValue | undefined,
    path: Path,
  ): void {
    for (const [name, field] of Object.entries(fields ?? {}))
      this.noteChecked(key, field, fieldsOf(value)[name], [...path, name]);
    if (item)
      for (const one of itemsOf(value))
        this.noteChecked(key, item, one.value, kind === "list" ? path : [...path, one.id]);
    const leaf = leafOf(value);
    for (const language of TRANSLATIONS) {
      const translation = { file: keyIn(language, key), path, words: leaf[language] ?? "" };
      const state = translation.words.trim() && this.sources.compare(translation, leaf.en);
      if (state && state !== "current" && leaf.checked?.includes(language)) this.sources.add(translation, leaf.en);
      // It was typed before the English last changed, so it must not be taken as made from that.
      else if (state === "new" && leaf.behind?.includes(language)) this.sources.add(translation, "");
    }
  }
}
