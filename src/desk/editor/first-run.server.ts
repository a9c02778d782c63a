// The steps after the first account. Nothing is saved until the last, so the site is never half the sample.
import { tryContentEdit } from "~/actions/edit-content";
import type { ContentDraft } from "~/content/editing/draft";
import { describeQuestions, newBranch, personalise, usualTreatments } from "~/content/editing/first-run";
import { sampleParts } from "~/content/sample/identity";
import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import { type FormValue, fieldsOf, itemsOf, leafOf, withIds } from "~/domain/form-values";
import { dateParts, momentAt } from "~/domain/time";
import { choicesFor } from "./choices.server";
import FirstRunPage from "./first-run.page";
import type { Reply } from "./model";
import { describeRefusal, formPathOf, type Locate, openDraft, postedValues, refusal, saveEdit } from "./replies.server";

const IDENTITY_PARTS = 3;

/** Only while the name, phone and e-mail are all the sample's, as the answers replace what is there. */
export function isFirstRun({ clinic }: DeskContext): boolean {
  return sampleParts(clinic).length === IDENTITY_PARTS;
}

export async function firstRunPage(context: DeskContext): Promise<void> {
  if (!isFirstRun(context)) return redirectTo(context, deskPaths.launch);
  const draft = await openDraft(context);
  const field = describeQuestions();
  const values: FormValue = {
    fields: {
      branches: { items: [{ id: "+0", value: newBranch() }] },
      dentists: { items: [{ id: "+0", value: { fields: {} } }] },
      treatments: usualTreatments(draft),
    },
  };
  const { references } = choicesFor(context, draft);
  const choices = { references, pages: [], facts: [], pictures: [] };
  await renderPage(context, "Set up your site", FirstRunPage, { field, values, choices, claims: [] });
}

export async function postFirstRun(context: DeskContext): Promise<void> {
  const { answers, server, response } = context;
  if (!isFirstRun(context))
    return void response.json(refusal("The site has been set up already. Change it under Site."));
  const field = describeQuestions();
  const given = fieldsOf(withIds(field, undefined, postedValues(context, "after", field)));
  // A question that has been asked and left blank is a mistake, not a wish to keep the sample's answer.
  const asked = answers.all("asked").filter((name) => field.fields?.[name]);
  const values = { fields: Object.fromEntries(asked.map((name) => [name, given[name] ?? { en: "" }])) };
  const make = (draft: ContentDraft): void => personalise(draft, values);
  const locate: Locate = (key, path) => {
    if (key === "team") return formPathOf(field, values, ["dentists", ...path]);
    return key === "clinic" ? formPathOf(field, values, path) : null;
  };

  const missing = asked.includes("dentists") && itemsOf(given.dentists).length === 0;
  const isFuture = Number(leafOf(given.founded).en) > dateParts(momentAt(context.now).date).year;
  if (missing || isFuture) {
    const [path, message] = isFuture
      ? [["founded"], "That year has not come yet."]
      : [["dentists"], "Add at least one."];
    return void response.json({ kind: "refused", problems: [{ path, message, language: "en" }] });
  }

  let reply: Reply = { kind: "done", message: "" };
  if (answers.line("intent") === "save") reply = await saveEdit(context, "Set up the clinic", make, locate);
  else {
    const tried = await tryContentEdit(server, make);
    if (tried.kind === "refused") reply = describeRefusal(context, tried, locate);
  }
  // The postal address and office hours come from the branches, and would repeat their mistakes.
  const placed = reply.kind === "refused" ? reply.problems.filter(({ path }) => path) : [];
  response.json(placed.length > 0 ? { ...reply, problems: placed } : reply);
}
