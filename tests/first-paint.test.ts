import { createServer } from "node:http";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { DESKTOP, openPage, PHONE, settled, withBrowser } from "./support/browser";
import { listenOnLoopback } from "./support/loopback";
import { runSite } from "./support/site";

const newTab = withBrowser();
let site;
beforeAll(async () => {
  site = await runSite();
});
afterAll(() => site.stop());

const isLaidOut = (element) => element.checkVisibility({ contentVisibilityAuto: true });
const headingFont = (page) => page.locator("h1").evaluate((heading) => getComputedStyle(heading).fontFamily);

test("a first visit reads in the device's fonts while ours are on their way, then gets ours and every section", async () => {
  const page = await newTab();
  const held = new Promise((resolve) => page.route("**/fraunces-latin*", resolve));
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  const font = await held;
  expect(await headingFont(page)).not.toContain("Fraunces");
  await font.continue();
  await settled(page);
  expect(await headingFont(page)).toMatch(/^Fraunces/);
  expect(await page.locator("footer h2").first().evaluate(isLaidOut)).toBe(true);
});

test("when scripts and fonts fail to come, the whole page is still laid out", async () => {
  const page = await newTab({ mayFail: /\/assets\// });
  await page.route("**/assets/*", (route) => route.abort());
  await page.goto(site.url);
  await settled(page);
  expect(await page.locator("html").getAttribute("data-hydrated")).toBeNull();
});

test("scripts start in a browser that paints early, and tells a new observer of no earlier paint", async () => {
  const page = await newTab();
  await page.addInitScript(() => {
    const { observe } = PerformanceObserver.prototype;
    PerformanceObserver.prototype.observe = function ({ type }) {
      observe.call(this, { type });
    };
    const listen = document.addEventListener.bind(document);
    document.addEventListener = (type, act, ...more) =>
      listen(type, type === "readystatechange" ? () => setTimeout(act, 1000) : act, ...more);
  });
  await openPage(page, site.url);
  expect(await page.locator("html").getAttribute("data-hydrated")).toMatch(/^\d+$/);
});

/** Opens a page of which only the part before `end` has come. */
async function openUpTo(page, path, end) {
  const html = await (await site.get(path)).text();
  const host = createServer((_, response) =>
    response.setHeader("content-type", "text/html").write(html.slice(0, html.search(end))),
  );
  const origin = await listenOnLoopback(host);
  onTestFinished(() => host.close().closeAllConnections());
  await page.route(/\/(assets|pictures)\//, (route) => route.abort());
  await page.goto(origin, { waitUntil: "commit" });
}

test("a page that is stopped halfway lays out all that has come", async () => {
  const page = await newTab({ mayFail: /\/(assets|pictures)\// });
  await openUpTo(page, "/services", /<footer/);
  const cards = page.locator("main .card h3");
  await expect.poll(() => cards.count()).toBeGreaterThan(10);
  await page.evaluate(() => stop());
  await expect.poll(() => cards.last().evaluate(isLaidOut)).toBe(true);
});

// What moves while the page is still arriving depends on the machine's load, and has its own tests below.
test.each([PHONE, DESKTOP])("no page jumps as the rest of it is laid out, at $width px", async (viewport) => {
  const page = await newTab({ viewport });
  await page.addInitScript(() => {
    window.shifts = [];
    new PerformanceObserver((list) => shifts.push(...list.getEntries())).observe({ type: "layout-shift" });
    document.addEventListener("DOMContentLoaded", () =>
      requestAnimationFrame(() => setTimeout(() => (window.paintedWholeAt = performance.now()))),
    );
  });
  const shiftSinceWhole = () =>
    shifts.filter(({ startTime }) => startTime > paintedWholeAt).reduce((sum, { value }) => sum + value, 0);
  for (const path of ["/", "/hi/services", "/gallery", "/blog", "/clinics", "/emergency", "/fees", "/privacy-policy"]) {
    await page.goto(site.url + path);
    await settled(page);
    expect(await page.evaluate(shiftSinceWhole), path).toBeLessThan(0.01);
  }
});

test("Back and reload return to the same place on the page", async () => {
  const page = await newTab();
  await openPage(page, site.url);
  await settled(page);
  await page.evaluate(() => scrollTo({ top: 4000, behavior: "instant" }));
  for (const leaveAndReturn of [() => page.goto(`${site.url}/about`).then(() => page.goBack()), () => page.reload()]) {
    await leaveAndReturn();
    await expect.poll(() => page.evaluate(() => Math.round(scrollY / 100))).toBe(40);
  }
});

/** Opens a page with this HTML in place of its own. */
async function openAs(page, path, body) {
  await page.route(site.url + path, (route) => route.fulfill({ body, contentType: "text/html" }), { times: 1 });
  await page.goto(site.url + path);
}

// A slow network paints a page in parts, so a style that counts later elements would make the first ones jump.
test.each(["/", "/about", "/services", "/gallery", "/blog", "/clinics", "/emergency", "/book-appointment"])(
  "what has arrived of %s keeps its place as the rest comes",
  async (path) => {
    const page = await newTab({ javaScriptEnabled: false, reducedMotion: "reduce" });
    const html = await (await site.get(path)).text();
    async function placesOnceShown(part) {
      await openAs(page, path, part);
      return page
        .locator("main :is(h1, picture, img.w-full)")
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    }
    const whole = await placesOnceShown(html);
    const start = html.indexOf("<main");
    for (const { index } of [...html.slice(start).matchAll(/<\/(li|section)>/g)].slice(0, 4)) {
      const part = await placesOnceShown(html.slice(0, start + index));
      expect(part).toEqual(whole.slice(0, part.length));
    }
  },
);

test("nothing is painted until all of the header has come", async () => {
  const page = await newTab({ mayFail: /\/(assets|pictures)\// });
  const isPainted = () => page.evaluate(() => performance.getEntriesByType("paint").length > 0);
  await openUpTo(page, "/fees", /<a href="\/gallery"/);
  await expect.poll(() => page.evaluate(() => document.querySelectorAll("header a").length)).toBeGreaterThan(10);
  await page.waitForTimeout(500);
  expect(await isPainted()).toBe(false);

  await openUpTo(page, "/fees", /<main/);
  await expect.poll(isPainted).toBe(true);
});

test.each(["/", "/about", "/services/painless-rct-in-nagpur", "/blog", "/blog/root-canal-treatment-cost-nagpur"])(
  "on a wide screen, the lead picture of %s has its place before its bytes come",
  async (path) => {
    const page = await newTab({ viewport: DESKTOP, javaScriptEnabled: false, reducedMotion: "reduce" });
    const html = await (await site.get(path)).text();
    const places = [];
    for (const body of [html, html.slice(0, html.indexOf("<img", html.indexOf("<picture")))]) {
      await openAs(page, path, body);
      places.push(await Promise.all(["h1", "picture"].map((one) => page.locator(one).first().boundingBox())));
    }
    expect(places[1]).toEqual(places[0]);
  },
);
