// Finds, in MDN's compatibility data, what a piece of code calls that one of the oldest browsers lacks.
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { OLDEST_BROWSERS } from "./browser-targets.ts";

export const compatData: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

const versionOf = (text: string): number => Number.parseFloat(text.replace("≤", ""));

/** A prefixed feature counts only where the caller has seen the prefix in use. */
export function isSupported(feature: Identifier, prefixes: string[] = []): boolean {
  return Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [feature.__compat?.support[browser as keyof typeof OLDEST_BROWSERS] ?? []]
      .flat()
      .some(
        ({ version_added, version_removed, flags, prefix, alternative_name }) =>
          version_added &&
          versionOf(version_added) <= versionOf(oldest) &&
          !(version_removed && versionOf(version_removed) <= versionOf(oldest)) &&
          !flags &&
          !alternative_name &&
          (!prefix || prefixes.includes(prefix)),
      ),
  );
}

export interface Call {
  /** A class or namespace, or "globalThis". */
  owner: string;
  name: string;
}

interface Member extends Call {
  supported: boolean;
}

/** Where a whole class is lacking, the call that makes one is reported. Elements are the exception: markup makes them. */
const canBeHeld = (owner: string, feature: Identifier): boolean =>
  isSupported(feature) || /^HTML.*Element$/.test(owner);

const MEMBERS: Member[] = Object.entries({ ...compatData.api, ...compatData.javascript.builtins } as Identifier)
  .map(([owner, feature]) => [owner, feature as Identifier] as const)
  .flatMap(([owner, feature]) => [
    { owner: "globalThis", name: owner, supported: isSupported(feature) },
    ...Object.entries(canBeHeld(owner, feature) ? feature : {})
      .filter(([name]) => /^[a-z]/.test(name))
      .map(([name, member]) => ({
        owner: owner === "Window" ? "globalThis" : owner,
        name,
        supported: isSupported(member as Identifier),
      })),
  ]);

/**
 * Goes by names, as built code has no types. So a method counts only if every method of that name is lacking:
 * `.at(` is found, and `.map(` is taken for an array's and not an iterator's.
 */
export function lackingCalls(code: string): Call[] {
  const namesIn = (pattern: RegExp): Set<string | undefined> => new Set([...code.matchAll(pattern)].map((m) => m[1]));
  const methods = namesIn(/\.(\w+)\(/g);
  const statics = namesIn(/\b([A-Z]\w+\.\w+)\(/g);
  const globals = namesIn(/(?:(?<![\w$.])|window\.|globalThis\.)(\w{4,})(?:\(|\.\w+\()/g);
  // A missing global throws even when it is only passed on. One-word names are too common to look for in this way.
  const mentioned = namesIn(/(?<![\w$.`"'])(\w+[a-z][A-Z]\w+)\b(?!:)/g);
  const everywhere = new Set(MEMBERS.filter(({ supported }) => supported).map(({ name }) => name));

  return MEMBERS.filter(({ supported }) => !supported).flatMap(({ owner, name: key }) => {
    const name = key.replace(/_static$/, "");
    const isCalled =
      owner === "globalThis"
        ? globals.has(name) || mentioned.has(name)
        : statics.has(`${owner}.${name}`) || (name === key && methods.has(name) && !everywhere.has(name));
    return isCalled ? [{ owner, name }] : [];
  });
}
