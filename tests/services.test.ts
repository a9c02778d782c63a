import { brotliCompressSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { axeFindings, DESKTOP, openPage, PHONE, scrollsSideways, withBrowser } from "./support/browser";
import { india } from "./support/clock";
import { phonePhoto, sampleArticles, sampleCopy } from "./support/content";
import { graphOf, hrefs, serving, servingCopy } from "./support/pages";

const newTab = withBrowser();
const site = serving(newTab);
const RCT = "/services/painless-rct-in-nagpur";
const cards = (page) => page.locator(".catalogue li:visible");
const linksNamed = (page, name) => hrefs(page.locator("main").getByRole("link", { name }));
const bottomOf = async (locator) => locator.evaluate((element) => element.getBoundingClientRect().bottom);

describe("the services page", () => {
  test("filters by category without scripts", async () => {
    const page = await newTab({ javaScriptEnabled: false });
    await page.goto(`${site.url}/services`);
    expect(await cards(page).count()).toBe(18);
    const counts = { "Pain Relief": 4, "Preventive Care": 2, Cosmetic: 6, Restorative: 3, Pediatric: 1, General: 2 };
    for (const [name, count] of Object.entries({ ...counts, "All Services": 18 })) {
      await page.getByRole("radio", { name }).check();
      expect(await cards(page).count(), name).toBe(count);
    }
  });

  test("keeps its filter under the header, and a choice made far down shows its first card", async () => {
    const page = await site.open("/services#general-dentistry");
    expect((await page.locator(".catalogue > div").boundingBox()).y).toBe(72);
    await page.getByRole("radio", { name: "Pain Relief" }).check();
    expect(await page.locator(".catalogue [role=status]").textContent()).toBe("Pain Relief: Showing 4 services");
    const { y } = await cards(page).first().boundingBox();
    expect(y).toBeGreaterThan(await bottomOf(page.locator(".catalogue > div")));
    expect(y).toBeLessThan(PHONE.height / 2);
  });

  test.each([PHONE, DESKTOP])("lands each anchor clear of the sticky bars at $width px", async (viewport) => {
    const page = await site.open("/services", { viewport });
    const anchors = `general-dentistry cosmetic-dentistry orthodontics dental-implants teeth-whitening
      pediatric-dentistry full-mouth-rehabilitation root-canal-treatment restorative-dentistry`;
    for (const anchor of anchors.split(/\s+/)) {
      await page.goto(`${site.url}/services#${anchor}`);
      const { y } = await page.locator(`#${anchor}`).boundingBox();
      const gap = y - (await bottomOf(page.locator(".catalogue > div")));
      expect(gap, anchor).toBeGreaterThanOrEqual(0);
      expect(gap, anchor).toBeLessThan(40);
    }
  });

  test("never hides a focused card under the sticky bars", async () => {
    const page = await site.open("/services");
    await page.locator(".catalogue a").last().focus();
    for (let step = 0; step < 17; step++) {
      await page.keyboard.press("Shift+Tab");
      const { y } = await page.locator(":focus").boundingBox();
      expect(y).toBeGreaterThan(await bottomOf(page.locator(".catalogue > div")));
    }
  });

  test("opens one question at a time, and leads from a symptom to a page or to urgent help", async () => {
    const page = await site.open("/services");
    const open = [];
    for (const question of [0, 4, 4]) {
      await page.locator(".faq summary").nth(question).click();
      open.push(await page.locator(".faq[open]").count());
    }
    expect(open).toEqual([1, 1, 0]);
    const leads = await hrefs(page.locator("#symptoms a"));
    expect(leads.slice(0, 2)).toEqual(["/emergency", RCT]);
    for (const path of leads) expect((await site.get(path)).status, path).toBe(200);
  });

  test("follows an owner who empties a category, adds a service and uses a photo", async () => {
    const content = await sampleCopy();
    await content.edit("services/pediatric-dentistry-in-nagpur.yaml", "category: pediatric", "category: general");
    const card = "name: Night guards\nsummary: For grinding.\ncategory: general\nanchor: orthodontics";
    await content.write("services/night-guards.yaml", card);
    await content.write("pictures/tall.jpg", await phonePhoto(900, 300));
    await content.edit(`${RCT}.yaml`, "treatments/root-canal.svg", "tall.jpg");
    const own = await servingCopy(content);
    const page = await newTab();
    await openPage(page, `${own.url}/services`);
    const empty = page.getByText("No services found in this category.");
    expect([await cards(page).count(), await empty.isVisible()]).toEqual([19, false]);
    expect(await page.locator("#orthodontics h3").allTextContents()).toEqual(["Orthodontics"]);
    const toNew = await hrefs(page.locator("a", { hasText: "Night guards" }));
    expect(toNew).toEqual(Array(3).fill("/book-appointment?service=night-guards"));
    await page.getByRole("radio", { name: "Pediatric" }).check();
    expect([await cards(page).count(), await empty.isVisible()]).toEqual([0, true]);

    await openPage(page, own.url + RCT);
    const { width, height } = await page.locator("main img").first().boundingBox();
    expect([height, await page.locator(".callout").count()]).toEqual([width, 0]);
  });
});

describe("a treatment page", () => {
  test("answers at its short address too, keeping the query", async () => {
    for (const { slug } of site.server.site().byLanguage.en.services) {
      const answer = await site.get(`/services/${slug.replace("-in-nagpur", "")}?gclid=1`);
      expect([answer.status, answer.headers.get("location")]).toEqual([301, `/services/${slug}?gclid=1`]);
    }
  });

  test("in the long layout has three reviews, its own first, and links onward", async () => {
    const page = await site.open(RCT);
    expect(await page.locator("main figcaption").allTextContents()).toEqual(
      ["Root canal", "First visit", "Family care"].map((role) => `Sample patient${role}`),
    );
    expect(await linksNamed(page, /^(Contact Us|Learn More ?: About|Call Now)$/)).toEqual([
      "tel:+910000000000",
      "/contact",
      "/about",
    ]);
    expect(await hrefs(page.locator("main .card a"))).toHaveLength(4);
    const [{ itemListElement }] = graphOf(await site.html(RCT));
    expect(itemListElement.map(({ name }) => name)).toEqual(["Home", "Services", "Painless RCT"]);
  });

  test("in the short layout has four numbered reasons and two reviews", async () => {
    const page = await site.open("/services/dental-veneers-in-nagpur");
    const counts = ["ol.points li", "figure", ".faq", ".card"].map((part) => page.locator(`main ${part}`).count());
    expect(await Promise.all(counts)).toEqual([4, 2, 5, 0]);
  });

  test("books through the listing site once there is one, except for root canals", async () => {
    const content = await sampleCopy();
    await content.edit("clinic.yaml", /^listingUrl:/m, "listingUrl: https://listing.example/dr");
    await content.edit("clinic.yaml", "testimonials: yes", "testimonials: no");
    const own = await servingCopy(content);
    const page = await newTab();
    await openPage(page, own.url + RCT);
    const form = "/book-appointment?service=painless-rct-in-nagpur";
    expect(await linksNamed(page, /^Book/)).toEqual([form, form, form]);
    await openPage(page, `${own.url}/services/invisalign-in-nagpur`);
    expect(await linksNamed(page, /^Book Appointment.*new tab/)).toEqual(Array(2).fill("https://listing.example/dr"));
    expect(await page.getByText("What patients say").count()).toBe(0);
  });
});

test("the emergency page dials for help on the first screen, folds nothing away and shows who is open", async () => {
  const page = await site.open("/emergency", { now: india("2027-03-01T11:00") });
  expect(await linksNamed(page, /112|108/)).toEqual(["tel:112", "tel:108", "tel:112", "tel:108"]);
  expect(await bottomOf(page.getByRole("link", { name: "108" }).first())).toBeLessThan(PHONE.height - 70);
  expect(await page.locator("main h2 .tag").allTextContents()).toEqual(["Emergency", "Urgent", "Routine"]);
  expect(await page.locator("main details").count()).toBe(0);
  await page.getByText("Open now, until 3 PM").last().waitFor();
  await page.getByText("Opens today 7 PM").waitFor();
});

test("the sitemap lists every service, ten articles and how many more there are", async () => {
  const page = await site.open("/sitemap");
  const groups = await page.locator("main section ul").evaluateAll((lists) => lists.map((ul) => ul.children.length));
  expect(groups).toEqual([10, 9, 9, 4, 10, 3]);
  expect(await linksNamed(page, `... and ${(await sampleArticles()).length - 10} more blog posts`)).toEqual(["/blog"]);
});

test.each(["/services", RCT, "/services/tmj-tmd-in-nagpur", "/emergency", "/sitemap"])(
  "%s is light, fits the narrowest phone and passes axe",
  async (path) => {
    expect(brotliCompressSync(await site.html(path)).length).toBeLessThan(25_000);
    const page = await site.open(path, { viewport: { width: 320, height: 640 } });
    expect([await scrollsSideways(page), await axeFindings(page)]).toEqual([false, []]);
  },
);
