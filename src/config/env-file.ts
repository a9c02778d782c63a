// Node's own reader joins a stray line to the next name and cuts a password at "#", both without a word.
import { existsSync, readFileSync } from "node:fs";
import { folded } from "~/domain/slug";
import { closest, suggest } from "~/domain/spelling";
import { PlainError } from "./plain-error";

const ASSIGNMENT = /^(?:export\s+)?([a-z][\w -]*?)\s*=(.*)$/i;
const QUOTED = /^["'“‘](.*?)["'”’]\s*(?:\s#.*)?$/;
const ABOUT_MAIL = /smtp|mail|formspree/i;

/** Values are left out of every message, as some hold passwords. */
export function parseEnvFile(text: string, names: string[]): Record<string, string> {
  if (text.includes("\0"))
    throw new PlainError('.env is not saved as UTF-8 text. Save it again, choosing the encoding "UTF-8".');
  const settings: Record<string, string> = {};

  function faultIn(line: string): string | null {
    const [, typed, rest = ""] = ASSIGNMENT.exec(line) ?? [];
    if (!typed) return 'This is not a setting. Write it on one line as NAME=value, or start a note with "#".';
    const value = QUOTED.exec(rest.trim())?.[1] ?? rest.replace(/\s#.*/, "").trim();
    if (!value) return null;
    const name = names.find((one) => folded(one) === folded(typed));
    if (!name) {
      // Any other name may be meant for another program.
      const meantForUs = closest(typed, names) || ABOUT_MAIL.test(typed);
      return meantForUs ? `There is no setting "${typed}". ${suggest(typed, names)}` : null;
    }
    if (/^["'“‘][^"'”’]*$/.test(value)) return `The quotation mark after ${name}= is never closed. Remove it.`;
    if ((settings[name] ?? value) !== value) return `${name} is already set to something else above. Keep one of them.`;
    settings[name] = value;
    return null;
  }

  const problems = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const fault = /^\s*(#|$)/.test(line) ? null : faultIn(line.trim());
    return fault ? [`.env:${index + 1}: ${fault}`] : [];
  });
  if (problems.length > 0) throw new PlainError(problems.join("\n"));
  return settings;
}

/** The named settings from the .env file in the current folder, if there is one. */
export function readEnvFile(names: string[]): Record<string, string> {
  if (existsSync(".env.txt"))
    throw new PlainError('The settings in .env.txt are not read. Rename it to ".env" (Notepad adds the ".txt").');
  return existsSync(".env") ? parseEnvFile(new TextDecoder().decode(readFileSync(".env")), names) : {};
}
