import { describe, expect, test } from "vitest";
import { article, sampleArticles, sampleCopy } from "../../tests/support/content";
import { loadSite } from "./load";
import { publishedBy } from "./localised/articles";

const RCT = "services/painless-rct-in-nagpur.yaml";

test("the sample is whole, in every language it has", async () => {
  const { site, problems } = await loadSite("content", { clock: () => Date.UTC(2027, 2, 1), dataDir: "unused" });
  expect(problems).toBeUndefined();
  expect(site.notices).toEqual([]);
  const { clinic, services, team, gallery } = site.byLanguage.en;
  expect([services.length, team.length, gallery.length]).toEqual([18, 4, 10]);
  expect(clinic.isSample).toBe(true);
  expect(JSON.stringify(site.byLanguage)).not.toMatch(/\{clinic|clinic\.(name|phone|branches)/);
});

test("a fact is stated once, and every mention follows", async () => {
  const content = await sampleCopy();
  await content.edit("clinic.yaml", "+91 00000 00000", "0712 2550001");
  await content.edit(
    "clinic.yaml",
    "\nbranches:\n",
    "\nbranches:\n  Dharam Peth:\n    name: Dharampeth\n    address: Shop #4, West Road\n    hours:\n      Sun: 9-11 am\n",
  );
  const { en } = (await content.site()).byLanguage;
  expect(en.clinic.branches[0]).toMatchObject({ id: "dharam-peth", mapQuery: "Shop #4, West Road" });
  expect(en.clinic.blurb).toContain("Dharampeth, Itwari and Jaripatka");
  expect(en.clinic.whatsapp).toBeNull();
  expect(en.services[0].page.aftercare.at(-1)).toContain("0712 255 0001");
  expect(JSON.stringify(en)).not.toContain("00000 00000");
});

test("a 19th service needs only a name, a summary and a category", async () => {
  const content = await sampleCopy();
  await content.write(
    "services/Night Guards.YML",
    "name: Night guards\nsummary: For grinding.\ncategory: Pain relief\n",
  );
  expect((await content.site()).byLanguage.en.services.at(-1)).toMatchObject({
    slug: "night-guards",
    category: "pain-relief",
    page: null,
    picture: null,
    preselect: { exact: "", quick: "" },
  });
});

test("sample reviews go once the identity is real, and the switches take away the rest", async () => {
  const content = await sampleCopy();
  await content.edit("reviews.yaml", "first-visit:", "ours:\n  name: A. B.\n  text: Words.\nfirst-visit:");
  await content.edit(
    "clinic.yaml",
    /name: .*\nphone: .*\nemail: .*/,
    "name: Lotus\nphone: 9000000001\nemail: a@lotus.test",
  );
  const real = (await content.site()).byLanguage.en;
  expect(real.clinic.isSample).toBe(false);
  expect(real.reviews.map(({ id }) => id)).toEqual(["ours"]);
  expect(real.claims).toEqual({ rating: null, patients: null, families: null, since: null });
  await content.edit("launch.yaml", /^keep:/m, "keep: [rating, patients, families, founded]");
  const kept = (await content.site()).byLanguage.en.claims;
  expect(kept).toEqual({ rating: { stars: 4.9, reviews: 300 }, patients: 100_000, families: 25_000, since: 1986 });

  await content.edit("clinic.yaml", /testimonials: yes\s+ratings: yes/, "testimonials: No\n  ratings: off");
  const { reviews, claims } = (await content.site()).byLanguage.en;
  expect([reviews, claims.rating]).toEqual([[], null]);
});

test("only the sample shows a profile at example.com", async () => {
  const content = await sampleCopy();
  const social = async () => (await content.site()).byLanguage.en.clinic.social;
  expect(await social()).toEqual({
    facebook: "https://example.com/facebook",
    instagram: "https://example.com/instagram",
  });
  await content.edit(
    "clinic.yaml",
    /name: .*\nphone: .*\nemail: .*/,
    "name: Lotus\nphone: 9000000001\nemail: a@lotus.test",
  );
  await content.edit("clinic.yaml", /facebook: .*/, "facebook: WWW.Example.com/us");
  await content.edit("clinic.yaml", /instagram: .*/, "instagram: instagram.com/example.com");
  expect(await social()).toEqual({ facebook: null, instagram: "https://instagram.com/example.com" });
});

test("a rating left blank is not shown", async () => {
  const content = await sampleCopy();
  await content.edit("clinic.yaml", /stars: .*\s+reviews: .*/, "stars:\n    reviews:");
  expect((await content.site()).byLanguage.en.claims.rating).toBeNull();
});

test("files saved on Windows, among stray files, load the same", async () => {
  const content = await sampleCopy();
  const clean = await content.site();
  for (const file of ["clinic.yaml", RCT, "articles/toothache-at-night.md", "pictures/logo.svg"])
    await content.write(file, `\uFEFF${(await content.read(file)).replaceAll("\n", " \r\n")}`);
  for (const stray of [
    ".DS_Store",
    "articles/._a.md",
    "articles/~$a.md",
    "services/Thumbs.db",
    "clinic.yaml~",
    "README.md",
  ])
    await content.write(stray, Buffer.of(0, 255));
  const saved = await content.site();
  expect(saved.byLanguage).toEqual(clean.byLanguage);
  expect(saved.notices).toEqual([]);
});

test("text pasted from a chat or a web page loads the same", async () => {
  const content = await sampleCopy();
  const clean = await content.site();
  for (const file of ["clinic.yaml", "articles/toothache-at-night.md"])
    await content.write(file, `\`\`\`text\n${(await content.read(file)).replaceAll(" ", "\u00A0")}\`\`\`\n`);
  expect((await content.site()).byLanguage).toEqual(clean.byLanguage);
});

describe("articles", () => {
  test("drafts are left out, and a later date waits for its day", async () => {
    const content = await sampleCopy();
    await content.write("articles/draft.md", "---\ndraft: yes\n---\n[Unfinished](/nowhere)");
    await content.write("articles/Soon.md", article("word ".repeat(600), { date: "2nd March 2027" }));
    const { articles } = (await content.site()).byLanguage.en;
    expect(articles).toHaveLength((await sampleArticles()).length + 1);
    expect(articles[0]).toMatchObject({ slug: "soon", readMinutes: 3, author: "Nagpur Family Dental", cover: null });
    expect(publishedBy(articles, "2027-03-01")).toEqual(articles.slice(1));
    expect(publishedBy(articles, "2027-03-02")).toEqual(articles);
  });

  test("a file name in any script gives a plain address of its own", async () => {
    const content = await sampleCopy();
    for (const title of ["Café tips", "दात", "दात 2", "हिरडी"])
      await content.write(`articles/${title}.md`, article("A.", { title }));
    const slugs = (await content.site()).byLanguage.en.articles.slice(0, 4).map(({ slug }) => slug);
    expect(slugs).toContain("cafe-tips");
    expect(new Set(slugs.filter((slug) => /^[a-z\d][a-z\d-]+$/.test(slug))).size).toBe(4);
  });

  test("Markdown becomes safe HTML that suits the page", async () => {
    const content = await sampleCopy();
    await content.edit("clinic.yaml", "Nagpur Family Dental", "A *B* <C>");
    const body =
      "# One\n### Two\n<script>x</script> {clinic.name} [call](tel:{clinic.phone}) [up](#One) [us](/About/)\n\n|a|\n|-:|\n|b|\n\n![Desk](Clinic/Reception.SVG)";
    await content.write("articles/a.md", article(body));
    const { html, text } = (await content.site()).byLanguage.en.articles[0];
    expect(html).toContain('<h2 id="one">One</h2>\n<h3>Two</h3>');
    expect(html).toContain("&lt;script&gt;x&lt;/script&gt; A *B* &lt;C&gt;");
    expect(html).toContain('<a href="tel:+910000000000">call</a> <a href="#one">up</a> <a href="/about">us</a>');
    expect(html).toContain('<td class="align-right">b</td>');
    expect(html).toMatch(/<img src="\/pictures\/reception-\w+\.svg" alt="Desk" width="\d+" height="\d+"/);
    expect(text).toBe("One Two <script>x</script> A *B* <C> call up us a b");
  });
});

test("a page of the owner's cannot take an address that the site answers itself", async () => {
  const content = await sampleCopy();
  await content.write("pages/free-times.md", "---\ntitle: Free times\n---\nWords.");
  const { notices, byLanguage } = await content.site();
  expect(notices).toMatchObject([{ message: 'The site already uses the address "/free-times".' }]);
  expect(byLanguage.en.ownPages).toEqual([]);
});
