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

test("a page that is stopped halfway lays out all that has come", async () => {
  const html = await (await site.get("/services")).text();
  const host = createServer((_, response) =>
    response.setHeader("content-type", "text/html").write(html.slice(0, html.indexOf("<footer"))),
  );
  const origin = await listenOnLoopback(host);
  onTestFinished(() => host.close().closeAllConnections());
  const page = await newTab({ mayFail: /\/(assets|pictures)\// });
  await page.route(/\/(assets|pictures)\//, (route) => route.abort());
  await page.goto(origin, { waitUntil: "commit" });
  const cards = page.locator("main .card h3");
  await expect.poll(() => cards.count()).toBeGreaterThan(10);
  await page.evaluate(() => stop());
  await expect.poll(() => cards.last().evaluate(isLaidOut)).toBe(true);
});

// A busy machine paints a page in parts, which can add 0.02. The benchmark gives the exact figure.
test.each([PHONE, DESKTOP])("no page jumps as the rest of it is laid out, at $width px", async (viewport) => {
  const page = await newTab({ viewport });
  await page.addInitScript(() => {
    window.shifts = [];
    new PerformanceObserver((list) => shifts.push(...list.getEntries())).observe({ type: "layout-shift" });
  });
  for (const path of ["/", "/hi/services", "/gallery", "/blog", "/clinics", "/emergency", "/privacy-policy"]) {
    await page.goto(site.url + path);
    await settled(page);
    expect(await page.evaluate(() => shifts.reduce((sum, { value }) => sum + value, 0)), path).toBeLessThan(0.05);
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

// A slow network paints a page in parts, so a style that counts later elements would make the first ones jump.
test.each(["/", "/about", "/services", "/gallery", "/blog", "/clinics", "/emergency", "/book-appointment"])(
  "what has arrived of %s keeps its place as the rest comes",
  async (path) => {
    const page = await newTab({ javaScriptEnabled: false, reducedMotion: "reduce" });
    const html = await (await site.get(path)).text();
    let served = html;
    await page.route(site.url + path, (route) => route.fulfill({ body: served, contentType: "text/html" }));
    async function widthsOnceShown(part) {
      served = part;
      await page.goto(site.url + path);
      return page.locator("main :is(h1, img.w-full)").evaluateAll((all) => all.map((one) => one.offsetWidth));
    }
    const whole = await widthsOnceShown(html);
    const start = html.indexOf("<main");
    for (const { index } of [...html.slice(start).matchAll(/<\/(li|section)>/g)].slice(0, 4)) {
      const part = await widthsOnceShown(html.slice(0, start + index));
      expect(part).toEqual(whole.slice(0, part.length));
    }
  },
);
