// The few facts that `init` needs, from its flags or else from the person at the terminal.
import { createInterface } from "node:readline/promises";
import * as v from "valibot";
import { describeIssue, type Field, field } from "~/content/fields/define";
import { wholeNumber } from "~/content/fields/kinds";
import type { Identity } from "~/content/personalise";
import { email, phone } from "~/content/schemas/contact";
import { slugOf } from "~/content/spelling";
import { singleLine } from "~/domain/typed";
import { PlainError } from "~/server/plain-error";

export interface Answers {
  name?: string;
  phone?: string;
  email?: string;
  founded?: string;
  address?: string;
  branch?: string[];
}

const words: Field<string> = field((typed, refuse) =>
  slugOf(typed) && !/[{}]/.test(typed)
    ? typed
    : refuse({ message: `"${typed}" will not do.`, fix: "Use words, with no curly brackets." }),
);
const branch: Field<string> = field((typed, refuse) =>
  typed.split(/:(.*)/, 2).filter((part) => v.is(words, part)).length === 2
    ? typed
    : refuse({
        message: `"${typed}" is not a name and an address.`,
        fix: 'Write it as in "Sitabuldi: 12 Main Road, Nagpur".',
      }),
);

const QUESTIONS: { flag: Exclude<keyof Answers, "branch">; ask: string; rule: Field<unknown> }[] = [
  { flag: "name", ask: "The clinic's name", rule: words },
  { flag: "phone", ask: "Its phone number", rule: phone },
  { flag: "email", ask: "Its e-mail address", rule: email },
  { flag: "founded", ask: "The year it opened", rule: wholeNumber(1800, new Date().getFullYear()) },
  { flag: "address", ask: "Its postal address", rule: words },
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
    for (const { flag, ask: question, rule } of QUESTIONS) answers[flag] ??= await ask(question, rule);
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

  const { name, phone, email, founded, address = branches?.[0]?.address } = answers;
  const facts = Object.entries({ name, phone, email, founded, contactAddress: address });
  return {
    ...Object.fromEntries(facts.flatMap(([fact, typed]) => (typed ? [[fact, singleLine(typed)]] : []))),
    branches,
  };
}
