// The few facts that `init` needs, from its flags or else from the person at the terminal.

import { createInterface } from "node:readline/promises";
import * as v from "valibot";
import { PlainError } from "~/config/plain-error";
import { describeIssue, type Field, field } from "~/content/fields/define";
import { describeField } from "~/content/fields/describe";
import { wholeNumber } from "~/content/fields/kinds";
import type { Identity } from "~/content/personalise";
import type { ClinicFile } from "~/content/schemas/clinic";
import { clinicFile } from "~/content/schemas/clinic";
import { singleLine } from "~/domain/parse";
import { slugOf } from "~/domain/spelling";

export interface Answers {
  name?: string;
  phone?: string;
  email?: string;
  city?: string;
  founded?: string;
  address?: string;
  branch?: string[];
}

const words: Field<string> = field("name", (typed, refuse) =>
  slugOf(typed) && !/[{}]/.test(typed)
    ? typed
    : refuse({ message: `"${typed}" will not do.`, fix: "Use words, with no curly brackets." }),
);
const branch: Field<string> = field("name", (typed, refuse) =>
  typed.split(/:(.*)/, 2).filter((part) => v.is(words, part)).length === 2
    ? typed
    : refuse({
        message: `"${typed}" is not a name and an address.`,
        fix: 'Write it as in "Sitabuldi: 12 Main Road, Nagpur".',
      }),
);

/** Words have a rule of their own here, as there is no content yet from which to fill in a placeholder. */
const QUESTIONS: { flag: Exclude<keyof Answers, "branch">; name: keyof ClinicFile; rule: Field<unknown> }[] = [
  { flag: "name", name: "name", rule: words },
  { flag: "phone", name: "phone", rule: clinicFile.entries.phone },
  { flag: "email", name: "email", rule: clinicFile.entries.email },
  { flag: "city", name: "city", rule: words },
  { flag: "founded", name: "founded", rule: wholeNumber(1800, new Date().getFullYear()) },
  { flag: "address", name: "contactAddress", rule: words },
];

function faultIn(rule: Field<unknown>, typed: string): string | null {
  const [issue] = v.safeParse(rule, singleLine(typed)).issues ?? [];
  return issue ? Object.values(describeIssue(issue).fault).join(" ") : null;
}

/** Asks for what the flags left out, again and again until each answer is sound or blank. */
export async function askForRest(given: Answers): Promise<Answers> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  async function ask(question: string, rule: Field<unknown>): Promise<string | undefined> {
    const typed = singleLine(await terminal.question(`${question}: `));
    const fault = typed && faultIn(rule, typed);
    if (fault) console.log(fault);
    return fault ? ask(question, rule) : typed || undefined;
  }
  try {
    console.log("Press Enter to skip a question. Every answer can be changed later.");
    const answers = { ...given };
    for (const { flag, name, rule } of QUESTIONS) {
      const { label } = describeField(clinicFile.entries[name], name);
      answers[flag] ??= await ask(`The clinic's ${label.toLowerCase()}`, rule);
    }
    while (!given.branch) {
      const next = await ask(`${answers.branch ? "Another" : "A"} branch, as "name: address"`, branch);
      if (!next) break;
      answers.branch = [...(answers.branch ?? []), next];
    }
    return answers;
  } catch {
    throw new PlainError("\nStopped. Nothing was made.");
  } finally {
    terminal.close();
  }
}

export function toIdentity(answers: Answers): Identity {
  const branches = answers.branch?.map((typed) => {
    const [name = "", address = ""] = typed.split(/:(.*)/s).map(singleLine);
    return { name, address };
  });
  const checks = [
    ...QUESTIONS.map(({ flag, rule }) => ({ flag, rule, typed: answers[flag] })),
    ...(answers.branch ?? []).map((typed) => ({ flag: "branch", rule: branch, typed })),
  ];
  const faults = checks.flatMap(({ flag, rule, typed }) => {
    const fault = typed === undefined ? null : faultIn(rule, typed);
    return fault ? [`--${flag}: ${fault}`] : [];
  });
  if (branches && new Set(branches.map(({ name }) => slugOf(name))).size < branches.length)
    faults.push("--branch: Two branches have the same name. Give each its own.");
  if (faults.length > 0) throw new PlainError(faults.join("\n"));

  const { name, phone, email, city, founded, address = branches?.[0]?.address } = answers;
  const facts = Object.entries({ name, phone, email, city, founded, contactAddress: address });
  return {
    ...Object.fromEntries(facts.flatMap(([fact, typed]) => (typed ? [[fact, singleLine(typed)]] : []))),
    branches,
  };
}
