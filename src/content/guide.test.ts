import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { sampleCopy } from "../../tests/support/content";

test("the examples in the owner's guide load as written", async () => {
  const content = await sampleCopy();
  const guide = await readFile("docs/owner-guide.md", "utf8");
  await content.write("pictures/IMG_2041.HEIC", await readFile("tests/fixtures/sideways.heic"));
  await content.write("articles/monsoon-tooth-care.md", /```markdown\n(.*?)```/s.exec(guide)[1]);
  for (const [, file, example] of guide.matchAll(/^## [^#]*?`(\w+\.yaml)`[^#]*?```yaml\n(.*?)```/gms)) {
    const [saved, added] = [await content.read(file), example].map((text) => parse(text, { schema: "failsafe" }));
    await content.write(file, stringify({ ...saved, ...added }));
  }
  const { clinic, team, gallery, articles, reviews } = (await content.site()).byLanguage.en;
  expect(clinic).toMatchObject({
    isSample: false,
    emailRequired: false,
    closures: [{ reason: "Diwali" }],
    branches: [{ id: "sitabuldi" }],
  });
  expect([team.length, gallery.length, articles.length, reviews.length]).toEqual([2, 8, 15, 0]);
});
