// A change to the content folder: checked against the whole site, saved as one, and kept in the history.
import { withDeskClosures } from "~/content/desk-closures";
import { ContentDraft, type FileConflict, splitKey } from "~/content/editing/draft";
import { fingerprint } from "~/content/fingerprint";
import { MOST_TEXT_BYTES, tooLarge } from "~/content/folder/listing";
import { withTexts } from "~/content/folder/snapshot";
import { SOURCES_FILE } from "~/content/folder/translation-sources";
import { type Problem, sortProblems } from "~/content/problem";
import type { Site } from "~/content/site";
import type { OpenFolder } from "~/content/watch";
import type { FileChange } from "~/domain/file-change";
import type { Language } from "~/domain/language";
import type { StoredRequest } from "~/domain/stored-request";
import { listClosures } from "~/store/closures";
import { addContentChange } from "~/store/content-history";
import { write } from "~/store/write";
import type { ActionContext } from "./context";
import { listStranded } from "./stranded";

export interface Refused {
  kind: "refused";
  problems: Problem[];
}

/** What the person must see before the change is made. The same change with this `token` goes ahead. */
export interface Warned {
  kind: "warned";
  conflicts: FileConflict[];
  stranded: StoredRequest[];
  token: string;
}

export interface ContentEdit {
  who: string;
  summary: string;
  /** From an earlier warning. */
  token: string;
  make(draft: ContentDraft): void;
}

export type EditOutcome = { kind: "saved" | "unchanged" | "overtaken" } | Refused | Warned;

/** A problem stands in the way if this change brings it, or if it would hold back one of the changed files. */
function check(
  { content }: ActionContext,
  folder: OpenFolder,
  changes: FileChange[],
  alsoIn: Language[],
): { kind: "fine"; site: Site } | Refused {
  const changed = changes.map(({ file }) => file);
  const tooLong = changes.filter(({ after }) => Buffer.byteLength(after ?? "") > MOST_TEXT_BYTES);
  if (tooLong.length > 0) return { kind: "refused", problems: tooLong.map(({ file }) => tooLarge(file)) };
  const languages = [...alsoIn, ...changed.map((file) => splitKey(file).language)];
  const texts = changes.map(({ file, after }): [string, string | null] => [file, after]);
  const { site, problems } = folder.read(withTexts(folder.snapshot, texts), languages);
  const elsewhere = problems.filter(({ file }) => !changed.includes(file));
  const nameOf = ({ file, message }: Problem): string => `${file} ${message}`;
  // The running site does not read a language that is off, so it cannot know what was wrong there already.
  const known =
    elsewhere.length > 0 ? [...content.problems(), ...folder.read(folder.snapshot, languages).problems] : [];
  const old = new Set(known.map(nameOf));
  const blocking = problems.filter((problem) => changed.includes(problem.file) || !old.has(nameOf(problem)));
  if (site && blocking.length === 0) return { kind: "fine", site };
  return { kind: "refused", problems: sortProblems(blocking.length > 0 ? blocking : problems) };
}

function strandedBy({ db, clock, site: present }: ActionContext, site: Site): StoredRequest[] {
  const already = new Set(listStranded(db, present(), clock()).map(({ id }) => id));
  return listStranded(db, withDeskClosures(site, listClosures(db)), clock()).filter(({ id }) => !already.has(id));
}

/** The files are saved by now, so a database that cannot be written costs only the entry. */
export async function recordContentChange(
  { db, clock, log }: ActionContext,
  who: string | null,
  summary: string,
  files: FileChange[],
): Promise<void> {
  await write(db, () => addContentChange(db, { at: clock(), who, summary, files })).catch(() =>
    log.error("A change to the content could not be added to its history"),
  );
}

/** The site as it would be. Nothing is saved. */
export function tryContentEdit(
  context: ActionContext,
  make: ContentEdit["make"],
  language: Language = "en",
): Promise<{ kind: "fine"; site: Site } | Refused> {
  return context.content.open((folder) => {
    const draft = new ContentDraft(folder.snapshot);
    make(draft);
    return check(context, folder, draft.changes(), [language]);
  });
}

export function editContent(context: ActionContext, { who, summary, token, make }: ContentEdit): Promise<EditOutcome> {
  return context.content.open(async (folder): Promise<EditOutcome> => {
    const draft = new ContentDraft(folder.snapshot);
    make(draft);
    const changes = draft.changes();
    if (changes.length === 0) return { kind: "unchanged" };
    const checked = check(context, folder, changes, []);
    if (checked.kind === "refused") return checked;

    const { conflicts } = draft;
    const stranded = strandedBy(context, checked.site);
    const overwritten = conflicts.length > 0 ? changes.map(({ before }) => before) : [];
    const seen = fingerprint(JSON.stringify([overwritten, stranded.map(({ id }) => id)]));
    if (conflicts.length + stranded.length > 0 && token !== seen)
      return { kind: "warned", conflicts, stranded, token: seen };

    if (!(await folder.save(new Map(changes.map(({ file, after }) => [file, after]))))) return { kind: "overtaken" };
    await recordContentChange(
      context,
      who,
      summary,
      changes.filter(({ file }) => file !== SOURCES_FILE),
    );
    return { kind: "saved" };
  });
}
