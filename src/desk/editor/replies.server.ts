// How a change went, told in the editor's terms: each problem at its field, or else with a link to its screen.
import * as v from "valibot";
import { type ContentEdit, editContent, type Refused } from "~/actions/edit-content";
import { summariesOf } from "~/content/editing/differences";
import { ContentDraft, splitKey } from "~/content/editing/draft";
import { causeOf } from "~/content/folder/listing";
import type { Path } from "~/content/problem";
import { cardsOf } from "~/desk/cards/cards.server";
import type { DeskContext } from "~/desk/context.server";
import type { FieldDescription } from "~/domain/field-description";
import { type FormPath, type FormValue, fieldsOf, itemsOf } from "~/domain/form-values";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "~/domain/language";
import { slugOf } from "~/domain/slug";
import type { FormProblem, Reply } from "./model";
import { screenFor } from "./screens.server";

/** Where a field of a file is in the open form. Null if it is not there. */
export type Locate = (key: string, path: Path) => FormPath | null;

/** The checker speaks to someone who types into a file. */
const FOR_A_FORM: [RegExp, string][] = [
  [/^.* is missing or blank\. .*/, "Fill this in."],
  [/^.* is not a day or a run of days\. .*/, "Choose the days for each set of times."],
  [/^.* needs a start and an end, .*/, "Choose both times, or neither."],
  [/ Write it as in "10 am .*/, " Choose other times."],
];

export function openDraft({ server }: DeskContext): Promise<ContentDraft> {
  return server.content.open(({ snapshot }) => new ContentDraft(snapshot));
}

function postedSchema({ fields, item }: FieldDescription): v.GenericSchema<unknown, FormValue | undefined> {
  if (item)
    return v.optional(
      v.object({ items: v.array(v.object({ id: v.string(), value: v.nonOptional(postedSchema(item)) })) }),
    );
  const words = v.optional(v.string());
  const languages = v.optional(v.array(v.picklist(LANGUAGES)));
  const leaf = v.object({ en: v.string(), mr: words, hi: words, checked: languages, behind: languages });
  const entries = Object.entries(fields ?? {}).map(([name, field]) => [name, postedSchema(field)]);
  return v.optional(fields ? v.object({ fields: v.object(Object.fromEntries(entries)) }) : leaf);
}

export function postedJson<Output>(
  { data }: DeskContext,
  name: string,
  schema: v.GenericSchema<unknown, Output>,
): Output {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), data.get(name));
  if (!result.success) throw Object.assign(new Error("The post is not this form's"), { status: 400 });
  return result.output;
}

export function postedValues(context: DeskContext, name: string, field: FieldDescription): FormValue {
  return postedJson(context, name, v.nonOptional(postedSchema(field)));
}

/** A file's path names entries by id, and a form's by position. It ends at the last step that the form has. */
export function formPathOf(field: FieldDescription, value: FormValue | undefined, [step, ...rest]: Path): FormPath {
  const inner = field.fields?.[String(step)];
  if (inner) return [String(step), ...formPathOf(inner, fieldsOf(value)[String(step)], rest)];
  const index = typeof step === "number" ? step : itemsOf(value).findIndex(({ id }) => id === slugOf(step ?? ""));
  const item = itemsOf(value)[index];
  return field.item && item ? [index, ...formPathOf(field.item, item.value, rest)] : [];
}

function problemAt(
  draft: ContentDraft,
  locate: Locate,
  { key, language, path = [] }: { key: string; language: Language; path?: Path },
  message: string,
): FormProblem {
  const found = locate(key, path);
  if (found?.length)
    return {
      path: found,
      language,
      message: FOR_A_FORM.reduce((text, [typed, picked]) => text.replace(typed, picked), message),
    };
  const screen = screenFor(draft, key, path);
  const title = `${screen?.title}${language === "en" ? "" : ` in ${LANGUAGE_NAMES[language]}`}`;
  return { path: null, language, message, ...(screen && !found && { place: { title, href: screen.href } }) };
}

export function refusal(message: string): Reply {
  return { kind: "refused", problems: [{ message, path: null, language: "en" }] };
}

export function describeRefusal({ server }: DeskContext, { problems }: Refused, locate: Locate = () => null): Reply {
  const draft = new ContentDraft(server.content.snapshot());
  return {
    kind: "refused",
    problems: problems.map(({ file, path, message, fix }) =>
      problemAt(draft, locate, { ...splitKey(file), path }, `${message} ${fix}`),
    ),
  };
}

/** Makes the change, unless something stands in its way. */
export async function saveEdit(
  context: DeskContext,
  summary: string,
  make: ContentEdit["make"],
  locate: Locate = () => null,
): Promise<Reply> {
  const { server, who, answers } = context;
  const outcome = await editContent(server, { who, summary, make, token: answers.line("token") }).catch((error) => {
    if (!("syscall" in error)) throw error;
    return causeOf(error);
  });
  if (typeof outcome === "string")
    return refusal(
      `The server could not write the change${outcome}. Its disk may be full. Tell whoever runs the site.`,
    );
  if (outcome.kind === "refused") return describeRefusal(context, outcome, locate);
  if (outcome.kind === "overtaken") return refusal("The files were being changed just then. Try again.");
  if (outcome.kind !== "warned")
    return { kind: "done", message: outcome.kind === "saved" ? "Saved." : "The site already has this." };

  const draft = new ContentDraft(server.content.snapshot());
  const problems = outcome.conflicts.map((conflict) => {
    const theirs = summariesOf(conflict.base, conflict.theirs).after;
    return problemAt(draft, locate, conflict, `This was changed meanwhile${theirs ? `, to “${theirs}”` : ""}.`);
  });
  const visits = cardsOf(outcome.stranded, context).map(({ name, when, branch }) =>
    [name, when, branch].filter(Boolean).join(", "),
  );
  return { kind: "warned", problems, visits, token: outcome.token };
}
