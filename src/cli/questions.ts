// The first-run answers for `init`, from its flags or else from the person at the terminal.

import { createInterface } from "node:readline/promises";
import * as v from "valibot";
import { PlainError } from "~/config/plain-error";
import { describeQuestions, newBranch } from "~/content/editing/first-run";
import { rulesText } from "~/content/editing/hours-rules";
import { describeIssue, type Field, field } from "~/content/fields/define";
import { oneOf, wholeNumber } from "~/content/fields/kinds";
import { SAMPLE_CITY } from "~/content/sample/city";
import { SAMPLE_SERVICES } from "~/content/sample/services";
import { clinicFile } from "~/content/schemas/clinic";
import { weeklyHours } from "~/content/schemas/hours";
import { type FormValue, listOf } from "~/domain/form-values";
import { singleLine } from "~/domain/parse";
import { slugOf } from "~/domain/slug";

export interface Answers {
  name?: string;
  phone?: string;
  email?: string;
  city?: string;
  founded?: string;
  address?: string;
  branch?: string[];
  /** For each branch in turn. The last holds for the rest. */
  hours?: string[];
  dentist?: string[];
  treatments?: string;
}

function halves(typed: string): string[] {
  return typed.split(/:(.*)/s, 2).map(singleLine);
}

/** Words have a rule of their own here, as there is no content yet from which to fill in a placeholder. */
const words: Field<string> = field("name", (typed, refuse) =>
  slugOf(typed) && !/[{}]/.test(typed)
    ? typed
    : refuse({ message: `"${typed}" will not do.`, fix: "Use words, with no curly brackets." }),
);
const branch: Field<string> = field("name", (typed, refuse) =>
  halves(typed).filter((part) => v.is(words, part)).length === 2
    ? typed
    : refuse({
        message: `"${typed}" is not a name and an address.`,
        fix: 'Write it as in "Sitabuldi: 12 Main Road, Nagpur".',
      }),
);
const hours: Field<string> = v.pipe(
  v.string(),
  v.transform(
    (typed): unknown =>
      new Map(
        typed
          .split(";")
          .map(halves)
          .map(([days, times]) => [days, times]),
      ),
  ),
  weeklyHours,
  v.transform(rulesText),
);
const treatments: Field<string[]> = v.pipe(
  v.string(),
  v.transform((typed): unknown => typed.split(",").filter((one) => one.trim())),
  v.array(oneOf(Object.keys(SAMPLE_SERVICES))),
);

const RULES: Record<keyof Answers, Field<unknown>> = {
  name: words,
  phone: clinicFile.entries.phone,
  email: clinicFile.entries.email,
  city: words,
  founded: wholeNumber(1800, new Date().getFullYear()),
  address: words,
  branch,
  hours,
  dentist: words,
  treatments,
};

function faultIn(flag: keyof Answers, typed: string): string | null {
  const [issue] = v.safeParse(RULES[flag], singleLine(typed)).issues ?? [];
  return issue ? Object.values(describeIssue(issue).fault).join(" ") : null;
}

/** Asks for what the flags left out, again and again until each answer is sound or blank. */
export async function askForRest(given: Answers): Promise<Answers> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  async function ask(question: string, flag: keyof Answers): Promise<string | undefined> {
    const typed = singleLine(await terminal.question(`${question}: `));
    const fault = typed && faultIn(flag, typed);
    if (fault) console.log(fault);
    return fault ? ask(question, flag) : typed || undefined;
  }
  async function askEach(what: string, flag: "branch" | "dentist"): Promise<string[] | undefined> {
    const all: string[] = [];
    for (let next = await ask(`A ${what}`, flag); next; next = await ask(`Another ${what}`, flag)) all.push(next);
    return all.length > 0 ? all : undefined;
  }
  try {
    console.log("Press Enter to skip a question. Every answer can be changed later.");
    const answers = { ...given };
    const { fields } = describeQuestions();
    for (const flag of ["name", "phone", "email", "city", "founded"] as const)
      answers[flag] ??= await ask(`${fields?.[flag]?.label}`, flag);
    answers.branch ??= await askEach('branch, as "name: address"', "branch");
    for (const one of given.hours ? [] : (answers.branch ?? [])) {
      const typed = await ask(
        `The hours at ${halves(one)[0]}, as "Mon-Fri: 10 am - 2 pm, 5-9 pm; Sat: 10 am - 2 pm"`,
        "hours",
      );
      answers.hours = [...(answers.hours ?? []), typed ?? ""];
    }
    answers.dentist ??= await askEach('dentist, as "name: qualifications"', "dentist");
    answers.treatments ??= await ask(
      `The treatments that you offer, of ${Object.keys(SAMPLE_SERVICES).join(", ")}`,
      "treatments",
    );
    return answers;
  } catch {
    throw new PlainError("\nStopped. Nothing was made.");
  } finally {
    terminal.close();
  }
}

function entries(values: FormValue[] | undefined): FormValue | undefined {
  return values && { items: values.map((value, index) => ({ id: `+${index}`, value })) };
}

/** As the desk's first-run form would hold them. */
export function toFormValues(answers: Answers): FormValue {
  const faults = (Object.keys(RULES) as (keyof Answers)[]).flatMap((flag) =>
    [answers[flag] ?? []].flat().flatMap((typed) => {
      const fault = flag === "hours" && !typed ? null : faultIn(flag, typed);
      return fault ? [`--${flag}: ${fault}`] : [];
    }),
  );
  const places = answers.branch?.map(halves);
  if (places && new Set(places.map(([name = ""]) => slugOf(name))).size < places.length)
    faults.push("--branch: Two branches have the same name. Give each its own.");
  if ((answers.hours?.length ?? 0) > (places?.length ?? 0)) faults.push("--hours: Give a --branch for each.");
  if (faults.length > 0) throw new PlainError(faults.join("\n"));

  const leaf = (typed: string | undefined): FormValue | undefined => (typed ? { en: singleLine(typed) } : undefined);
  const hoursAt = (index: number): string | undefined => {
    const typed = answers.hours?.[index] ?? answers.hours?.at(-1);
    return typed ? v.parse(hours, singleLine(typed)) : undefined;
  };
  const offered = answers.treatments && v.parse(treatments, answers.treatments);
  const fields = {
    name: leaf(answers.name),
    phone: leaf(answers.phone),
    email: leaf(answers.email),
    city: leaf(answers.city),
    founded: leaf(answers.founded),
    contactAddress: leaf(answers.address),
    branches: entries(places?.map(([name, address], index) => newBranch(name, address, hoursAt(index)))),
    dentists: entries(
      answers.dentist?.map(halves).map(([name = "", qualifications = ""]) => ({
        fields: { name: { en: name }, qualifications: { en: qualifications } },
      })),
    ),
    treatments: offered ? listOf(offered.map((name) => `${name}-in-${SAMPLE_CITY}`)) : undefined,
  };
  return { fields: Object.fromEntries(Object.entries(fields).flatMap(([name, one]) => (one ? [[name, one]] : []))) };
}
