import { cp } from "node:fs/promises";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SAMPLE_CONTENT } from "~/config/settings";
import { list, text } from "~/content/fields/kinds";
import { overlay } from "~/content/folder/overlay";
import { TranslationSources } from "~/content/folder/translation-sources";
import { article, sampleCopy } from "../../../tests/support/content";

async function inMarathi() {
  const content = await sampleCopy();
  await cp(join(SAMPLE_CONTENT, "mr"), join(content.folder, "mr"), { recursive: true });
  return content;
}

test("a changed address, dentist or sentence shows in English, with a notice, until it is translated again", async () => {
  const content = await inMarathi();
  await content.edit("clinic.yaml", /address: Itwari.*/, "address: 5 New Road");
  await content.edit("team.yaml", "name: Lead dentist", "name: Dr Example");
  await content.edit("pages/home.yaml", /^heading:.*/m, "heading: Kind care");
  const { byLanguage, notices } = await content.site();
  const { clinic, team, pages } = byLanguage.mr;
  expect([clinic.branches[0].address, team[0].name, pages.home.heading]).toEqual([
    "5 New Road",
    "Dr Example",
    "Kind care (EN)",
  ]);
  expect(clinic.branches[0].name).toBe("इतवारी");
  expect(notices.map(({ file, path }) => [file, path.at(-1)])).toEqual([
    ["mr/clinic.yaml", "address"],
    ["mr/pages/home.yaml", "heading"],
    ["mr/team.yaml", "name"],
  ]);

  await content.edit("mr/pages/home.yaml", /^heading:.*/m, "heading: प्रेमळ काळजी");
  expect((await content.site()).byLanguage.mr.pages.home.heading).toBe("प्रेमळ काळजी");
  await content.edit("pages/home.yaml", "Kind care", "Quick care");
  expect((await content.site()).byLanguage.mr.pages.home.heading).toBe("Quick care (EN)");
});

test("the owner's own translation is tied to its English even while its language is off", async () => {
  const content = await inMarathi();
  await content.edit(
    "clinic.yaml",
    /name: .*\nphone: .*\nemail: .*/,
    "name: Lotus\nphone: 9000000001\nemail: a@lotus.test",
  );
  await content.write("articles/a.md", article("Rest for one day."));
  await content.write("mr/articles/a.md", "---\ntitle: अ\nexcerpt: ब\ncategory: क\n---\nएक दिवस आराम करा.");
  await content.site();
  await content.edit("articles/a.md", "one day", "a week");
  await content.edit("clinic.yaml", "languages: []", "languages: [mr]");
  const { byLanguage, notices } = await content.site();
  expect(byLanguage.mr.articles.find(({ slug }) => slug === "a")).toMatchObject({
    language: "en",
    text: "Rest for a week.",
  });
  expect(notices).toMatchObject([{ file: "mr/articles/a.md" }]);
});

test("rewrapping the English changes nothing, and the sample's record is complete", async () => {
  const content = await inMarathi();
  await content.edit("pages/home.yaml", "can all be\n    seen", "can all be seen");
  expect(await content.site()).toMatchObject({ notices: [], newSources: [] });
});

test("an item that is added to an English list shows in English, marked, and the rest stay translated", async () => {
  const content = await inMarathi();
  await content.edit("clinic.yaml", "reasons:\n", "reasons:\n  - Free parking\n");
  await content.edit("pages/home.yaml", "  points:\n", "  points:\n    - { title: New, text: Also new. }\n");
  const { byLanguage, notices } = await content.site();
  expect(byLanguage.mr.reasons.slice(0, 2)).toEqual(["Free parking (EN)", expect.stringContaining("उपचार")]);
  expect([byLanguage.mr.pages.home.values.points[0].title, notices.length]).toEqual(["New (EN)", 3]);
});

test("however a list is reordered or cut, each item keeps its own translation", async () => {
  const schema = list(text);
  const items = ["a", "b", "c", "d", "e"];
  const translated = items.map((item) => item.toUpperCase());
  const ignore = () => {};
  const over = (english, sources) =>
    overlay(schema, english, translated, { file: "mr/x", sources, wrong: ignore, incomplete: ignore, stale: ignore });
  const first = new TranslationSources("");
  over(items, first);
  const sources = new TranslationSources([...first.added].join("\n"));
  await fc.assert(
    fc.property(fc.shuffledSubarray(items, { minLength: 1 }), (english) => {
      expect(over(english, sources)).toEqual(english.map((item) => item.toUpperCase()));
    }),
  );
  expect(over(["e", "changed", "c", "d", "a"], sources)).toEqual(["E", "changed (EN)", "C", "D", "A"]);
});
