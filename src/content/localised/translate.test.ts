import { expect, test } from "vitest";
import { article, sampleCopy } from "../../../tests/support/content";

const CLINIC =
  "blurb: '{clinic.branches}: {clinic.hours}'\nreasons: [एक, दोन, तीन, चार]\nbranches:\n  itwari:\n    name: इतवारी\n  gone:\n    name: जुनी\n";
const RCT = "painless-rct-in-nagpur";

async function translated() {
  const content = await sampleCopy();
  await content.write("mr/clinic.yaml", CLINIC);
  return content;
}

test("a translation changes the words and keeps the facts", async () => {
  const content = await translated();
  await content.write("mr/booking.yaml", "family:\n  braces: तार\n");
  await content.write("mr/team.yaml", "lead:\n  name: प्रमुख\n  role: अ\n  description: ब\n  pictureAlt: क\n");
  await content.write(`mr/services/${RCT}.yaml`, "name: रूट कॅनाल\nsummary: दात वाचवा\n");
  await content.write("articles/a.md", article("Words."));
  await content.write("mr/articles/a.md", "---\ntitle: अ\nexcerpt: ब\ncategory: क\n---\nशब्द {clinic.phone}");
  const { byLanguage, notices } = await content.site();
  const { en, mr, hi } = byLanguage;

  expect([hi, notices, mr.pages]).toEqual([undefined, [], {}]);
  expect(mr.clinic.blurb).toMatch(/^इतवारी आणि Jaripatka: सोम/);
  expect(mr.clinic.branches).toEqual([{ ...en.clinic.branches[0], name: "इतवारी" }, en.clinic.branches[1]]);
  expect(mr.treatments.quick.map(({ label }) => label)).toEqual(expect.arrayContaining(["तार", "Root canal"]));
  expect(mr.team.map(({ language }) => language)).toEqual(["mr", "en", "en", "en"]);
  expect(mr.services[0]).toEqual({
    ...en.services[0],
    name: "रूट कॅनाल",
    summary: "दात वाचवा",
    language: "mr",
    page: null,
  });
  expect(mr.services[1]).toEqual({ ...en.services[1], page: null });
  expect(mr.articles[0]).toMatchObject({
    language: "mr",
    date: "2027-02-01",
    author: "Nagpur Family Dental",
    text: "शब्द +91 00000 00000",
  });
  expect(mr.articles[1]).toEqual(en.articles[1]);
});

test("a page shows in a language only while all of its words are translated", async () => {
  const content = await translated();
  const file = `services/${RCT}.yaml`;
  const words = (await content.read(file))
    .replace(/^ *(category|order|picture|preselect|ownForm|anchor|layout):.*\n/gm, "")
    .replace(/, x:.*/g, " }");
  await content.write(`mr/${file}`, words);
  const whole = await content.site();
  expect(whole.byLanguage.mr.services[0].page).toEqual(whole.byLanguage.en.services[0].page);

  await content.edit(file, "  risks:\n", "  risks:\n    - One more.\n");
  await content.edit(`mr/${file}`, /^ {2}intro:.*\n/m, "");
  const { byLanguage, notices } = await content.site();
  expect(byLanguage.mr.services[0]).toMatchObject({ language: "mr", page: null });
  expect(notices).toMatchObject([
    { file: `mr/${file}`, message: '"intro" is not translated.' },
    { file: `mr/${file}`, message: '"risks" is not translated.' },
  ]);
});

test("a translation's links stay in its language where they can", async () => {
  const content = await translated();
  await content.write("articles/a.md", article("Words."));
  await content.write(`mr/services/${RCT}.yaml`, "name: अ\nsummary: ब\n");
  const links = `[अ](/contact#form) [अ](/blog/a) [अ](/services/${RCT})`;
  await content.write("mr/articles/a.md", `---\ntitle: अ\nexcerpt: ब\ncategory: क\n---\n${links}`);
  expect((await content.site()).byLanguage.mr.articles[0].html.match(/href=[^>]*/g)).toEqual([
    'href="/mr/contact#form"',
    'href="/mr/blog/a"',
    `href="/services/${RCT}" hreflang="en"`,
  ]);
});

test("a fact in a translation is refused", async () => {
  const content = await translated();
  await content.write("mr/clinic.yaml", `phone: 9000000001\n${CLINIC}`);
  expect(await content.problems()).toEqual([
    {
      file: "mr/clinic.yaml",
      line: 1,
      message: '"phone" is stated once, in the English file.',
      fix: "Remove it from here.",
      path: ["phone"],
    },
  ]);
});

test("on a real clinic a language is not read until it is listed", async () => {
  const content = await translated();
  await content.write("hi/clinic.yaml", "broken: [");
  await content.edit(
    "clinic.yaml",
    /name: .*\nphone: .*\nemail: .*/,
    "name: Lotus\nphone: 9000000001\nemail: a@lotus.test",
  );
  expect(Object.keys((await content.site()).byLanguage)).toEqual(["en"]);
  await content.edit("clinic.yaml", "languages: []", "languages: MR");
  const { byLanguage, notices } = await content.site();
  expect([Object.keys(byLanguage), notices, byLanguage.mr.clinic.name]).toEqual([["en", "mr"], [], "Lotus"]);
});
