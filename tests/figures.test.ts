import { expect, test } from "vitest";
import { HOUR } from "~/domain/time";
import { axeFindings, hydrated, openPage, scrollsSideways, withBrowser } from "./support/browser";
import { india } from "./support/clock";
import { AS_ASKED, arrive, staffAt } from "./support/desk";
import { mainText } from "./support/desk-tab";
import { FORMS, fillIn } from "./support/forms";
import { siteForTest } from "./support/site";

const newTab = withBrowser();
const brief = (rows) =>
  rows.map(({ label, requests, inTime, booked, attended }) => [label, requests, inTime, booked, attended]);

test("requests are counted by India's week, treatment, page and campaign, without spam or the desk's own", async () => {
  const site = await siteForTest({ now: india("2027-02-28T23:50") });
  const owner = await staffAt(site);
  const ad = { fromPage: "/dental-ads", campaign: "holi" };
  const late = await arrive(site, { fromPage: "" });
  site.now = india("2027-03-01T00:10");
  const came = await arrive(site, { ...ad, treatments: ["root-canal", "filling"] });
  const cancelled = await arrive(site, { ...ad, treatments: ["filling"] });
  await arrive(site, { form: "contact", treatments: [], fromPage: "/" });
  await arrive(site, { ...ad, suspectedSpam: true });
  await owner.act(came, "book", AS_ASKED);
  await owner.act(came, "attended");
  await owner.act(cancelled, "book", { ...AS_ASKED, time: "19:00" });
  await owner.act(cancelled, "cancelled");
  await owner.post("/desk/new", { ...AS_ASKED, time: "20:00", name: "A Caller" });
  site.now += 25 * HOUR;
  await owner.act(late, "no-answer");
  await arrive(site, { fromPage: "/services/painless-rct-in-nagpur" });

  const figures = await owner.read("/desk/figures?weeks=4");
  expect(figures).toMatchObject({
    period: "8 Feb 2027 to today",
    earlier: null,
    total: { requests: 5, owed: 4, inTime: 2, booked: 2, attended: 1 },
    atDesk: { requests: 1 },
  });
  expect(brief(figures.weeks).slice(2)).toEqual([
    ["22 Feb", 1, 0, 0, 0],
    ["1 Mar", 4, 2, 2, 1],
  ]);
  expect(figures.treatments.map(({ requests }) => requests)).toEqual([2, 2, 1, 1]);
  expect(brief(figures.pages)[0]).toEqual(["Offers (/dental-ads)", 2, 2, 2, 1]);
  expect(figures.pages.map(({ label }) => label).join()).not.toContain("/services/");
  expect(brief(figures.campaigns)).toEqual([["holi", 2, 2, 2, 1]]);

  site.now = india("2027-04-05T10:00");
  const later = await owner.read("/desk/figures?weeks=4");
  expect([later.total.requests, (await owner.read(later.earlier)).total.requests]).toEqual([0, 5]);
  expect((await (await staffAt(site, "Ravi")).get("/desk/figures")).status).toBe(403);
});

test("one treatment is one row, whichever form named it", async () => {
  const site = await siteForTest();
  const asked = { quick: ["rootcanal", "scaling", "implants", "braces"], exact: ["root-canal", "metal-braces"] };
  for (const [form, ids] of Object.entries(asked)) for (const id of ids) await arrive(site, { form, treatments: [id] });
  const { treatments } = await (await staffAt(site)).read("/desk/figures");
  expect(treatments.map(({ label, requests }) => `${requests} ${label}`)).toEqual([
    "2 Root canal treatment",
    "1 Braces",
    "1 Dental implant",
    "1 Metal braces",
    "1 Teeth cleaning (scaling and polishing)",
  ]);
});

test("a made-up page is not stored, a campaign stays plain text, and neither makes a retry a second request", async () => {
  const site = await siteForTest();
  const { path, answers } = FORMS.quick;
  const send = (query, key) => site.post(`${path}?${new URLSearchParams(query)}`, { ...answers, key: key.repeat(32) });
  await send({ from: "/visit/secret", utm_campaign: `<b>Diwali  OFFER</b>${"x".repeat(500)}` }, "a");
  await send({ from: "/about" }, "a");
  await send({ from: "/about", gclid: "a-number-for-one-click" }, "b");
  expect(site.stored().map(({ fromPage, campaign }) => [fromPage, campaign])).toEqual([
    ["", `b-diwali-offer-b-${"x".repeat(43)}`],
    ["/about", "google-ads"],
  ]);
});

test("each view of a form has its own key, time and source, whoever saw it before", async () => {
  const site = await siteForTest();
  const view = async (referer) => {
    site.now += 1000;
    const html = await (await site.get("/book-appointment", { referer })).text();
    const { props, layout } = JSON.parse(/id="page-data">(.*)<\/script>/.exec(html)[1]);
    expect(html).toContain(`action="/book-appointment${props.setup.postQuery.replaceAll("&", "&amp;")}"`);
    expect([/name="key" value="([\da-f]{32})"/.exec(html)[1], layout.renderedAt]).toEqual([props.setup.key, site.now]);
    return props.setup;
  };
  const [first, second] = [
    await view(`${site.url}/mr/dental-ads?utm_source=a$%26b`),
    await view("https://other.example/about"),
  ];
  expect([first.postQuery, second.postQuery]).toEqual(["?try=1&from=%2Fdental-ads&utm_campaign=a-b", "?try=1"]);
  expect(first.key).not.toBe(second.key);
});

test.each([
  [true, "/services/painless-rct-in-nagpur"],
  [false, null],
])("with scripts %s, a request from an advertisement is credited to it", async (javaScriptEnabled, detour) => {
  const site = await siteForTest();
  const page = await newTab({ javaScriptEnabled });
  const settled = () => javaScriptEnabled && hydrated(page);
  await page.goto(`${site.url}/dental-ads?utm_campaign=Holi+2027`);
  await settled();
  if (detour) await openPage(page, site.url + detour);
  await page.locator('main a[href^="/book-appointment"]:visible').first().click();
  await page.waitForURL("**/book-appointment*");
  await settled();
  await fillIn(page, FORMS.quick.answers);
  await page.locator("main [type=submit]").click();
  await expect.poll(site.stored).toMatchObject([{ fromPage: "/dental-ads", campaign: "holi-2027" }]);
});

test("the page of figures is sound on a phone", async () => {
  const site = await siteForTest();
  await arrive(site, { fromPage: "/dental-ads", campaign: "x".repeat(60) });
  const page = await newTab();
  await page.context().addCookies((await staffAt(site)).cookies);
  await openPage(page, `${site.url}/desk/figures?weeks=26`);
  await page.getByText("The weeks as a table").click();
  await mainText(page).toMatch(/1 Mar\s+1\s+0/);
  expect([await axeFindings(page), await scrollsSideways(page)]).toEqual([[], false]);
});
