import { expect, test } from "vitest";
import { axeFindings, DESKTOP, focusedText, hydrated, openPage, PHONE, withBrowser } from "./support/browser";
import { india } from "./support/clock";
import { FORMS, fillIn, receiptId, send } from "./support/forms";
import { serving } from "./support/pages";
import { siteForTest } from "./support/site";

const newTab = withBrowser();
const site = serving(newTab);

async function home(options) {
  const page = await newTab(options);
  await (options?.javaScriptEnabled === false ? page.goto(site.url) : openPage(page, site.url));
  return page;
}

const headerColour = (page) =>
  page
    .locator("header")
    .first()
    .evaluate((header) => getComputedStyle(header).backgroundColor);

test("the header sticks, and turns white past 10 px", async () => {
  const page = await home({ reducedMotion: "reduce" });
  await page.evaluate(() => scrollTo(0, 10));
  expect(await headerColour(page)).toBe("rgb(253, 232, 207)");
  await page.evaluate(() => scrollTo(0, 11));
  await expect.poll(() => headerColour(page)).toBe("rgb(255, 255, 255)");
  await page.evaluate(() => scrollTo(0, 900));
  const { y, height } = await page.locator("header").first().boundingBox();
  expect(y + height).toBe(72);
});

test("the mega-menu lists 18 services in six categories, by pointer and by keyboard", async () => {
  const page = await home({ viewport: DESKTOP });
  const menu = page.getByRole("navigation", { name: "Main" }).locator("details");
  const isOpen = () => menu.evaluate((details) => details.open);

  await menu.locator("summary").hover();
  await expect.poll(isOpen).toBe(true);
  await menu.locator("summary").click();
  expect(await menu.locator("p").allTextContents()).toEqual([
    "Pain Relief",
    "Preventive Care",
    "Cosmetic Dentistry",
    "Restorative Dentistry",
    "Pediatric Dentistry",
    "General Dentistry",
  ]);
  expect(await menu.getByRole("listitem").count()).toBe(18);
  expect(await axeFindings(page)).toEqual([]);
  await page.mouse.move(10, 880);
  await expect.poll(isOpen).toBe(false);

  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  expect(await focusedText(page)).toBe("Painless RCT");
  await page.keyboard.press("Escape");
  expect([await isOpen(), await focusedText(page)]).toEqual([false, "Services"]);
});

test.each([true, false])(
  "the drawer opens one category at a time and closes three ways (scripts: %s)",
  async (javaScriptEnabled) => {
    const page = await home({ javaScriptEnabled, reducedMotion: "reduce" });
    const drawer = page.getByRole("navigation", { name: "Menu", exact: true });
    const toggle = page.locator("header summary", { hasText: "Menu" });
    const openCategories = () => drawer.locator("details[open] summary").allTextContents();

    await toggle.click();
    await drawer.getByText("Pain Relief").click();
    await drawer.getByText("Preventive Care").click();
    expect(await openCategories()).toEqual(["Preventive Care"]);
    await drawer.getByText("Preventive Care").click();
    expect(await openCategories()).toEqual([]);

    await page.mouse.click(330, 34);
    expect(await drawer.isVisible()).toBe(false);
    await toggle.click();
    await page.mouse.click(10, 400);
    expect(await drawer.isVisible()).toBe(false);
    await toggle.click();
    await drawer.getByRole("link", { name: "Contact" }).click();
    await page.waitForURL(/contact$/);
    expect(await drawer.isVisible()).toBe(false);
  },
);

test("the open drawer passes axe, and never leaves the focus behind its overlay", async () => {
  const page = await home();
  const drawer = page.getByRole("navigation", { name: "Menu", exact: true });
  await page.locator("header summary", { hasText: "Menu" }).click();
  expect(await axeFindings(page)).toEqual([]);
  await drawer.getByRole("link").last().focus();
  await page.keyboard.press("Tab");
  expect(await drawer.isVisible()).toBe(false);
});

test("phones get an Emergency, Call, WhatsApp and Book bar, except on forms", async () => {
  const page = await home();
  const bar = page.getByRole("navigation", { name: "Call, chat or book" });
  expect(
    await bar.getByRole("link").evaluateAll((links) => links.map((link) => [link.getAttribute("href"), link.target])),
  ).toEqual([
    ["/emergency", ""],
    ["tel:+910000000000", ""],
    ["https://wa.me/910000000000", "_blank"],
    ["/appointment-request", ""],
  ]);
  await openPage(page, `${site.url}/book-appointment`);
  expect(await bar.isVisible()).toBe(false);
});

test.each(["/", "/appointment-booking"])("on %s no sticky bar ever hides the focused control", async (path) => {
  const page = await newTab({ reducedMotion: "reduce" });
  await openPage(page, site.url + path);
  const hidden = [];
  for (const key of [...Array(60).fill("Tab"), ...Array(59).fill("Shift+Tab")]) {
    await page.keyboard.press(key);
    const covered = await page.evaluate(() => {
      const focused = document.activeElement;
      const { x, y, width, height } = focused.getClientRects()[0];
      const bar = document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 20))?.closest("header, nav.fixed");
      return focused !== document.body && bar && !bar.contains(focused) && focused.outerHTML;
    });
    if (covered) hidden.push(covered);
  }
  expect(hidden).toEqual([]);
});

test.each(["/", "/mr/about", "/hi/clinics"])("on %s the bar's labels fit the narrowest phone", async (path) => {
  const page = await site.open(path, { viewport: { width: 320, height: 640 } });
  const bar = page.locator("#root > nav");
  expect(await bar.evaluate((nav) => [nav.offsetHeight, nav.scrollWidth])).toEqual([68, 320]);
});

test("on a form, which has no bar, the drawer opens with Emergency", async () => {
  const page = await site.open("/book-appointment");
  await page.evaluate(() => scrollTo(0, 600));
  await page.locator("header summary", { hasText: "Menu" }).click();
  const first = page.getByRole("navigation", { name: "Menu", exact: true }).getByRole("link").first();
  expect(await first.getAttribute("href")).toBe("/emergency");
});

test("at the end of a page the contact buttons cover nothing in the footer, at any width", async () => {
  const own = await siteForTest({ env: { GA_MEASUREMENT_ID: "G-TEST12345" } });
  const page = await newTab();
  await openPage(page, own.url);
  await page.getByRole("button", { name: "Do not allow" }).click();
  for (const width of [320, 768, 1024, 1180, 1280, 1366, 1439, 1440, 1920]) {
    await page.setViewportSize({ width, height: 768 });
    const covered = await page.evaluate(() => {
      scrollTo({ top: document.body.scrollHeight, behavior: "instant" });
      const buttons = document.querySelector("#root > nav").getBoundingClientRect();
      const meets = ({ right, bottom }) => right > buttons.left && bottom > buttons.top;
      const controls = [...document.querySelectorAll("footer a, footer button")];
      return controls.filter((one) => meets(one.getBoundingClientRect())).map((one) => one.textContent);
    });
    expect(covered, `${width} px`).toEqual([]);
  }
});

test.each([
  ["/", "header", PHONE],
  ["/", "header", DESKTOP],
  ["/services", ".catalogue > div", DESKTOP],
])("on %s the keyboard goes through %s without moving the page", async (path, bar, viewport) => {
  const page = await site.open(path, { viewport, reducedMotion: "reduce" });
  await page.waitForSelector("html:not(.first-screen, .stand-ins)");
  await page.evaluate(() => scrollTo(0, 1200));
  const controls = page.locator(bar).first().locator(":is(a, summary, :checked):visible");
  const count = await controls.count();
  await controls.last().focus();
  for (let step = 0; step < count; step++) {
    if (step > 0) await page.keyboard.press("Shift+Tab");
    const seen = await page.evaluate(() => {
      const { x, y, width, height } = document.activeElement.getBoundingClientRect();
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      return { scrollY, shows: document.activeElement.parentElement.contains(onTop) };
    });
    expect(seen, await focusedText(page)).toEqual({ scrollY: 1200, shows: true });
  }
});

test("a page shows the opening status and year of the day it is read, and its HTML holds no status", async () => {
  const page = await site.open("/", { now: india("2028-03-12T12:00") });
  await page.getByText("Opens Monday 10 AM").first().waitFor();
  expect(await page.locator("footer").last().textContent()).toContain("© 2028");
  expect(await (await site.get("/")).text()).not.toMatch(/Open now|Opens /);
});

test("a page whose scripts went with an old release still leads to a working form", async () => {
  const page = await home({ mayFail: /\.js$/ });
  await page.route("**/assets/*.js", (route) =>
    page.url().endsWith("/") ? route.fulfill({ status: 404 }) : route.fallback(),
  );
  await page.reload();
  await page.getByRole("link", { name: "Book Appointment" }).first().click();
  await page.waitForURL(/book-appointment/);
  await hydrated(page);
  await fillIn(page, FORMS.quick.answers);
  await send(page);
  expect(await receiptId(page)).toBe(site.stored()[0].id);
});

test("an unknown address gets a helpful page with status 404", async () => {
  const page = await newTab();
  expect((await page.goto(`${site.url}/no/such/page`)).status()).toBe(404);
  await hydrated(page);
  expect(await page.locator("main a").allTextContents()).toContain("Book Appointment");
  expect(await axeFindings(page)).toEqual([]);
});

test("every response carries a policy that allows nothing inline but our script and speculation rules", async () => {
  for (const path of ["/", "/", "/book-appointment", "/missing"]) {
    const { headers } = await site.get(path);
    expect(headers.get("content-security-policy")).toMatch(/script-src 'self'( 'sha256-[^' ]+'){2};/);
    expect(headers.get("referrer-policy")).toBe("strict-origin-when-cross-origin");
  }
});

test("a query or header never gets into a shared page", async () => {
  const first = await (await site.get("/about?gclid=poison", { "x-forwarded-host": "poison.example" })).text();
  expect(first).not.toContain("poison");
  const second = await site.get("/about");
  expect(await second.text()).toBe(first);
  expect((await site.get("/about", { "if-none-match": second.headers.get("etag") })).status).toBe(304);
});
