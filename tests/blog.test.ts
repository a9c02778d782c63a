import { brotliCompressSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { axeFindings, DESKTOP, openPage, scrollsSideways, withBrowser } from "./support/browser";
import { article, sampleArticles, sampleCopy } from "./support/content";
import { runExport } from "./support/export";
import { graphOf, hrefs, serving, servingCopy } from "./support/pages";

const newTab = withBrowser();
const site = serving(newTab);
const exported = serving(newTab, runExport);
const articles = await sampleArticles();
const countIn = (name) => articles.filter(({ category }) => category === name).length;
const COST = "/blog/root-canal-treatment-cost-nagpur";
const listed = (page) => hrefs(page.locator("main .card h3 a"));
const counted = (page, count) => page.getByRole("heading", { name: new RegExp(`^${count} articles?$`) }).waitFor();
const addressOf = (page) => page.url().replace(/^.*?\/blog/, "/blog");

async function search(page, words) {
  await page.getByPlaceholder("Search blogs...").fill(words);
  await page.getByRole("button", { name: "Search" }).click();
}

describe.each([
  ["the server", site],
  ["an export", exported],
])("on %s", (_, host) => {
  test("search and category change the list and the address, and Back undoes them", async () => {
    const page = await host.open("/blog");
    await counted(page, articles.length);
    await page.getByLabel("Category").selectOption("Emergency Care");
    await counted(page, countIn("Emergency Care"));
    await search(page, "  KABADDI ");
    await counted(page, 1);
    expect(await listed(page)).toEqual(["/blog/knocked-out-tooth-first-aid"]);
    expect(addressOf(page)).toBe("/blog?search=KABADDI&category=Emergency+Care");

    await page.goBack();
    await counted(page, countIn("Emergency Care"));
    expect(await page.getByRole("searchbox").inputValue()).toBe("");
    await page.getByLabel("Category").selectOption("All Categories");
    await counted(page, articles.length);
    expect(addressOf(page)).toBe("/blog");
  });

  test.each([
    ["knocked out tooth", "/blog/knocked-out-tooth-first-aid", null],
    ["cost of root canal", COST, /rct-in-nagpur$/],
    ["How much do implants cost?", "/blog/implant-bridge-or-denture", /implants-in-nagpur$/],
  ])("%j finds the best article first, and the treatment", async (words, best, treatment) => {
    const page = await host.open("/blog");
    await search(page, words);
    await page.getByRole("link", { name: "Show all articles" }).waitFor();
    expect((await listed(page))[0]).toBe(best);
    const treatments = await hrefs(page.getByRole("list", { name: "Matching treatments" }).getByRole("link"));
    if (treatment) expect(treatments.slice(0, 2)).toEqual(Array(2).fill(expect.stringMatching(treatment)));
    expect(await axeFindings(page)).toEqual([]);
  });

  test("the address fills in the filters, and markup in it stays text", async () => {
    const page = await host.open("/blog?search=%3Cb%3E&category=%3Ci%3EGone");
    await page.getByText("No blog posts found").waitFor();
    await page.getByText("Try adjusting your search or filter to find what you're looking for").waitFor();
    const fields = [page.getByRole("searchbox"), page.getByLabel("Category")];
    expect(await Promise.all(fields.map((field) => field.inputValue()))).toEqual(["<b>", "<i>Gone"]);
    expect(await axeFindings(page)).toEqual([]);
  });

  test("a badge leads to its category", async () => {
    const page = await host.open("/blog");
    await page.getByRole("link", { name: "Medical Research" }).first().click();
    await counted(page, countIn("Medical Research"));
    expect(addressOf(page)).toBe("/blog?category=Medical+Research");
  });

  test("a search that cannot load says so, and works when tried again", async () => {
    const page = await host.open("/blog");
    await page.route(/search=|blog-index/, (route) => route.abort(), { times: 1 });
    await search(page, "pay day");
    await page.getByText("The search did not load").waitFor();
    await search(page, "pay day");
    await expect.poll(async () => (await listed(page))[0]).toBe(COST);
  });

  test("an unknown article leads to the list", async () => {
    const page = await newTab();
    await page.goto(`${host.url}/blog/no-such-article`, { waitUntil: "commit" });
    await counted(page, articles.length);
    expect(addressOf(page)).toBe("/blog");
  });

  test("an article is shared and copied by its own address", async () => {
    const page = await host.open(`${COST}?fbclid=1`, {
      viewport: DESKTOP,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const [url, title] = [host.url + COST, await page.locator("h1").textContent()];
    const shares = (await hrefs(page.locator("article a[target=_blank]"))).map((href) => new URL(href));
    expect(shares.map((share) => [share.host + share.pathname, Object.fromEntries(share.searchParams)])).toEqual([
      ["wa.me/", { text: `${title}\n${url}` }],
      ["www.facebook.com/sharer/sharer.php", { u: url }],
      ["twitter.com/intent/tweet", { url, text: title }],
      ["www.linkedin.com/sharing/share-offsite/", { url, title }],
    ]);

    await page.getByRole("button", { name: "Copy link" }).click();
    const toast = page.locator("[data-tone]", { hasText: "Link copied to clipboard!" });
    await toast.waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);
    await toast.waitFor({ state: "detached" });
  });
});

test("search works without scripts, reads only visible words and leaves the shared page alone", async () => {
  const page = await newTab({ javaScriptEnabled: false });
  await page.goto(`${site.url}/blog`);
  await page.getByLabel("Category").selectOption("Root Canal Treatment");
  await search(page, "day pay");
  await page.waitForURL(/search=day/);
  expect((await listed(page))[0]).toBe(COST);
  await search(page, "href");
  await counted(page, 0);
  expect(await site.html("/blog")).toContain(`${articles.length} articles`);
  expect((await site.get("/blog?search=+&utm_source=x")).headers.get("cache-control")).toContain("public");
});

test("without a clipboard, the link is shown selected", async () => {
  const page = await newTab();
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await openPage(page, site.url + COST);
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByLabel("Copy the link from here").waitFor();
  expect(await page.evaluate(() => String(getSelection()))).toBe(site.url + COST);
  expect(await page.locator("[data-tone]").count()).toBe(0);
});

test("an article has its read time, structured data and three related articles, its own category first", async () => {
  const page = await site.open(COST);
  expect(await page.locator("article header").textContent()).toMatch(/Nagpur Family DentalDecember 10, 20263 min read/);
  const related = await listed(page);
  expect([related.length, related[0]]).toEqual([3, "/blog/root-canal-or-remove-the-tooth"]);
  expect(await listed(await exported.open(COST))).toEqual(related);

  const [posting, crumbs] = graphOf(await site.html(COST));
  expect(posting).toMatchObject({ "@type": "BlogPosting", datePublished: "2026-12-10T00:00:00+05:30" });
  expect((await fetch(posting.image)).headers.get("content-type")).toBe("image/jpeg");
  expect(crumbs.itemListElement.map(({ item }) => item)).toEqual([`${site.url}/`, `${site.url}/blog`, undefined]);
});

test("a translated article appears by itself, and an article dated ahead does not", async () => {
  const content = await sampleCopy();
  await content.write("articles/note.md", article("Brush."));
  await content.write("articles/later.md", article("Soon.", { title: "Later", date: "2 March 2027" }));
  await content.write("mr/clinic.yaml", "blurb: दात\n");
  await content.write("mr/articles/note.md", "---\ntitle: नोंद\nexcerpt: थोडक्यात\ncategory: बातमी\n---\nदात घासा.\n");
  const own = await servingCopy(content);
  const page = await newTab();
  await openPage(page, `${own.url}/mr/blog/note`);
  expect(await page.locator("h1").textContent()).toBe("नोंद");
  expect(await hrefs(page.getByRole("link", { name: "बातमी" }))).toEqual(["/blog?category=News"]);
  expect(await page.locator(".card h3 [lang=en]").count()).toBe(3);
  expect((await own.get(`/mr${COST}`)).headers.get("location")).toBe(COST);
  expect((await own.get("/blog/later")).headers.get("location")).toBe("/blog");
});

test("with 500 articles the list comes in light pages", async () => {
  const content = await sampleCopy();
  const added = 500 - articles.length;
  for (let at = 0; at < added; at++)
    await content.write(`articles/note-${at}.md`, article("Zebra.", { title: `Note ${at}` }));
  const own = await servingCopy(content);
  for (const path of ["/blog", "/blog/page/25", "/sitemap", "/blog?search=zebra"])
    expect(brotliCompressSync(await (await own.get(path)).text()).length, path).toBeLessThan(25_000);

  const page = await newTab();
  await openPage(page, `${own.url}/blog/page/2`);
  expect(await hrefs(page.locator("main a[rel]:not([target])"))).toEqual(["/blog", "/blog/page/3"]);
  await search(page, "zebra");
  await counted(page, added);
  await page.getByRole("link", { name: "Next" }).click();
  await page.getByText(`Page 2 of ${Math.ceil(added / 20)}`).waitFor();
  expect([addressOf(page), (await listed(page)).length]).toEqual(["/blog?search=zebra&page=2", 20]);
});

test.each(["/blog", COST])("%s is light, fits the narrowest phone and passes axe", async (path) => {
  expect(brotliCompressSync(await site.html(path)).length).toBeLessThan(25_000);
  const page = await site.open(path, { viewport: { width: 320, height: 640 } });
  expect([await scrollsSideways(page), await axeFindings(page)]).toEqual([false, []]);
});
