// Keeps people's text as text. Only what the site would read as Markdown is escaped, so the file stays readable.
import { BULLETS } from "~/content/fields/typed-markdown";

export const characterReference = (character: string): string => `&#${character.codePointAt(0)};`;

const ENTITY_START = /&(?=#?\w+;)/g;

export function escapeText(text: string, isLabel: boolean): string {
  return (
    text
      .replace(/[\\*`]/g, "\\$&")
      .replace(ENTITY_START, "\\&")
      .replace(/(?<![\p{L}\p{M}\p{N}])_|_(?![\p{L}\p{M}\p{N}])/gu, "\\_")
      .replace(/^~|~$|~(?=~)|(?<=~)~/g, "\\~")
      // Raw HTML is off, but <https://…> and <name@…> are links.
      .replace(/<(?![\s\d])|<(?=\S*@)/g, "\\<")
      .replace(isLabel ? /[[\]]|(?<=\])\(/g : /(?<=\])\(/g, "\\$&")
  );
}

/** What would start a heading, quote, list, rule, table or link definition. */
export function escapeLineStart(line: string): string {
  return line
    .replace(/^(?:#{1,6}(?= |$)|>|[-+](?= |$)|[-=:|](?=[-=:| ]*$))/, "\\$&")
    .replace(/^(\d{1,9})([.)])(?= |$)/, "$1\\$2")
    .replace(new RegExp(`^[${BULLETS}]`), characterReference);
}

/** The part of a link or picture in round brackets. */
export function destination(address: string, title: string | null): string {
  const escaped = (text: string): string =>
    text
      .replace(/\s/g, " ")
      .replace(/[\\<>"]/g, "\\$&")
      .replace(ENTITY_START, "\\&");
  const target = /[\s()]/.test(address) ? `<${escaped(address)}>` : escaped(address);
  return title ? `(${target} "${escaped(title)}")` : `(${target})`;
}

/** A run of backticks that the code does not hold. */
export function fenceFor(code: string, shortest: number): string {
  return "`".repeat(Math.max(shortest, ...(code.match(/`+/g) ?? []).map((run) => run.length + 1)));
}
