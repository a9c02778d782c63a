import { expect, test } from "vitest";
import { article, sampleCopy } from "../../tests/support/content";

const RCT = "services/painless-rct-in-nagpur.yaml";

test("every problem is reported at once, with its file, line and fix", async () => {
  const content = await sampleCopy();
  const edits = [
    ["clinic.yaml", "founded:", "foundd:", '"foundd" is not a field', '"founded"?'],
    ["clinic.yaml", "Sun: 11 am - 2 pm", "Sun: 11 am - 2 pm, 1 pm - 4 pm", "overlap", "End each"],
    ["clinic.yaml", /^closures:/m, "closures: { a: { from: 03/04/2027 } }", "either of two dates", "3 April 2027"],
    ["clinic.yaml", "hello@example.com", "hello at example", "not an e-mail", "Write one"],
    ["booking.yaml", "sealants:", "fluoride:", "already used above", "rename"],
    ["gallery.yaml", "clinic/reception.svg", "clinic/receptoin.svg", "no picture", '"clinic/reception.svg"?'],
    ["team.yaml", "  role: Endodontics", "\trole: Endodontics", "tab", "spaces"],
    ["reviews.yaml", "[pediatric-", "[paediatric-", "not a known service", '"pediatric-dentistry-in-nagpur"?'],
    [RCT, "{clinic.phone}", "{clinic.fone}", "not a placeholder", '"{clinic.phone}"?'],
    [RCT, "category: pain-relief", "category: surgery", "not a choice", "pain-relief, preventive"],
    ["articles/toothache-at-night.md", /date: .*/, "date: 30 February 2026", "not on the calendar", "Write the day"],
    [
      "articles/toothache-at-night.md",
      /\(\/[a-z].*?\)/,
      "(/services/orthodontics)",
      "no page",
      "orthodontics-in-nagpur",
    ],
  ];
  const expected = [];
  for (const [file, from, to, message, fix] of edits) {
    const line = await content.edit(file, from, to);
    expected.push({ file, line, message: expect.stringContaining(message), fix: expect.stringContaining(fix) });
  }
  const problems = await content.problems();
  for (const problem of expected) expect(problems).toContainEqual(expect.objectContaining(problem));
  expect(problems).toHaveLength(expected.length);
});

test.each([
  ["two files with one address", "articles/Toothache At Night.md", article("A."), "same address"],
  ["a script link", "articles/a.md", article("[a](javascript:alert(1))"), "leads to no page"],
  ["a picture on another site", "articles/a.md", article("![a](https://example.com/a.png)"), "no picture"],
  ["a picture outside the folder", "articles/a.md", article("![a](../../clinic.yaml)"), "no picture"],
  ["a link to no heading", "articles/a.md", article("[a](#costs)"), "No heading"],
  ["an article with no details", "articles/a.md", "Just words.", "details at the top"],
  ["an article with no words", "articles/a.md", article(""), '"body" is missing'],
  ["a file over the limit", "articles/a.md", article("a".repeat(1_100_000)), "over 1 MB"],
  ["another encoding", "articles/a.md", Buffer.from(article("café"), "latin1"), "UTF-8"],
  ["a drawing with an open tag", "pictures/logo.svg", '<svg xmlns="x" viewBox="0 0 9 9"><g></svg>', "not a whole SVG"],
  ["a list where entries go", "team.yaml", "- name: A", "entries under ids"],
])("%s is refused", async (_, file, saved, message) => {
  const content = await sampleCopy();
  await content.write(file, saved);
  expect(await content.problems()).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test("a file of some other kind gets a bounded list of problems", async () => {
  const content = await sampleCopy();
  await content.write("launch.yaml", Array.from({ length: 20_000 }, (_, index) => `k${index}: v`).join("\n"));
  await content.write("articles/a.md", article("{".repeat(500_000)));
  expect(await content.problems()).toHaveLength(300);
});

test("a link to a draft, or to an article that is not out yet, is dead", async () => {
  const content = await sampleCopy();
  await content.write("articles/draft.md", article("A.", { draft: "yes" }));
  await content.write("articles/april.md", article("A.", { title: "April", date: "2027-04-01" }));
  await content.write("articles/may.md", article("[a](/blog/april)", { title: "May", date: "2027-05-01" }));
  await content.write("articles/now.md", article("[a](/blog/april)\n[b](/blog/draft)", { title: "Now" }));
  expect((await content.problems()).slice(-2)).toMatchObject([
    { file: "articles/now.md", line: 7, message: expect.stringContaining("not published until") },
    { file: "articles/now.md", line: 8, message: expect.stringContaining("draft") },
  ]);
});

test("a misnamed file or a repeated title is noticed without holding the site back", async () => {
  const content = await sampleCopy();
  await content.write("taem.yaml", await content.read("team.yaml"));
  await content.remove("team.yaml");
  await content.write("articles/news.docx", "");
  await content.write("services/z.yaml", await content.read(RCT));
  expect((await content.site()).notices).toMatchObject([
    { file: "articles/news.docx" },
    { file: "services/z.yaml", message: expect.stringContaining("painless-rct") },
    { file: "taem.yaml", fix: 'Did you mean "team"?' },
  ]);
});
