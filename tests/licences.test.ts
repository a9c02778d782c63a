import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const notices = readFileSync("THIRD-PARTY-NOTICES.md", "utf8");
const isNoticed = (name) =>
  [name, name.replace(/\/.*/, "/*"), name.replace(/-.*/, "-*")].some((form) => notices.includes(`\`${form}\``));

test("each package that browsers are sent has its terms in licences.txt, and is in the notices", () => {
  const sections = readFileSync("build/client/licences.txt", "utf8")
    .split(/^## (?=\S+ - \d)/m)
    .slice(1);
  const nameOf = (section) => section.split(" ")[0];
  expect(sections.map(nameOf)).toEqual(expect.arrayContaining(["react", "@fontsource/fraunces", "tailwindcss"]));
  expect(sections.filter((text) => !/Permission|Redistribution|waive/i.test(text)).map(nameOf)).toEqual([]);
  expect(sections.map(nameOf).filter((name) => !isNoticed(name))).toEqual([]);
});

test("each installed package that is not MIT or ISC is in the notices", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const names = Object.entries(packages)
    .filter(([, { dev, devOptional, peer, license }]) => !dev && !devOptional && !peer && !/^(MIT|ISC)$/.test(license))
    .map(([path]) => path.split("node_modules/").at(-1));
  // The lock file does not mark the compiler's binaries as being for development.
  expect(names.filter((name) => !name.startsWith("@typescript/") && !isNoticed(name))).toEqual([]);
});
