import { expect, test } from "vitest";
import { article, sampleCopy } from "../../tests/support/content";

async function articleWith(body, details) {
  const content = await sampleCopy();
  await content.write("articles/a.md", article(body, details));
  return (await content.site()).byLanguage.en.articles.find(({ slug }) => slug === "a");
}

test.each([
  "'2020-05-01T00:00:00+08:00'",
  "2020-05-01 23:30:00 -0500",
  "2020-05-01T10:00:00.000Z",
  "1 May 2020, 6:30 pm",
])("the date %s is the day that is written", async (date) => {
  expect((await articleWith("Words.", { date })).date).toBe("2020-05-01");
});

test.each(["“Preventive Care”", "preventive-care."])("the category %s makes no second filter", async (category) => {
  expect((await articleWith("Words.", { category })).category).toBe("Preventive Care");
});

test("bullets, short lines and loose asterisks come out as they were meant", async () => {
  const wrapped = "A long sentence that an editor has wrapped at its own margin";
  const { html } = await articleWith(
    `Bring:\n•\tX-rays\n• Tablets\n\nShop 4\nMG Road\nPune\n\n${wrapped}\ngoes on.\n\n**Note: **rinse. **Then:**spit. **A** and **B**.`,
  );
  expect(html.replaceAll("\n", "")).toBe(
    "<p>Bring:</p><ul><li>X-rays</li><li>Tablets</li></ul><p>Shop 4<br>MG Road<br>Pune</p>" +
      `<p>${wrapped} goes on.</p>` +
      "<p><strong>Note:</strong> rinse. <strong>Then:</strong> spit. <strong>A</strong> and <strong>B</strong>.</p>",
  );
});

test.each([
  "|\n    She is\n    kind.\n\n    She runs.",
  ">\n    She is\n    kind.\n\n    She runs.",
  "She is\n    kind.\n\n    She runs.",
])("two paragraphs about a dentist stay two: %j", async (typed) => {
  const content = await sampleCopy();
  await content.write("team.yaml", `a:\n  name: Dr A\n  role: Dentist\n  description: ${typed}\n`);
  expect((await content.site()).byLanguage.en.team[0].description).toBe("She is kind.\n\nShe runs.");
});

test("an address on three lines gets its commas", async () => {
  const content = await sampleCopy();
  await content.edit("clinic.yaml", /^contactAddress:.*/m, "contactAddress: |\n  #12, 2nd Cross,\n  MG Road\n  Pune");
  expect((await content.site()).byLanguage.en.clinic.contactAddress).toBe("#12, 2nd Cross, MG Road, Pune");
});
