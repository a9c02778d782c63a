import { expect, onTestFinished, test } from "vitest";
import { startSlowPhone } from "../bench/support/slow-phone.js";
import { hydrated, openPage, PHONE, settled, withBrowser } from "./support/browser";
import { ASHA, FORMS } from "./support/forms";
import { siteForTest } from "./support/site";

const newTab = withBrowser({ ignoreDefaultArgs: ["--disable-back-forward-cache"] });
const FORM = "/book-appointment";

/** Grows each time that Chromium has fetched this page ahead. */
async function watchPrefetches(page, path = FORM) {
  const ready = [];
  const session = await page.context().newCDPSession(page);
  session.on("Preload.prefetchStatusUpdated", ({ prefetchUrl, status }) => {
    if (status === "Ready" && prefetchUrl.endsWith(path)) ready.push(path);
  });
  await session.send("Preload.enable");
  return ready;
}

const deliveryType = (page) => page.evaluate(() => performance.getEntriesByType("navigation")[0].deliveryType);

async function book(page) {
  await page.evaluate(() => document.querySelector("main a.button-book").click());
  await expect.poll(() => page.url()).toContain(FORM);
  await hydrated(page);
  return page.locator("[name=key]").inputValue();
}

test("Book opens a form that was fetched ahead, and after Back another with a key of its own", async () => {
  const site = await siteForTest();
  const page = await newTab();
  const ready = await watchPrefetches(page);
  await openPage(page, site.url);
  await expect.poll(() => ready).toEqual([FORM]);
  const first = await book(page);
  expect(await deliveryType(page)).toBe("navigational-prefetch");
  expect(await page.evaluate(() => document.referrer)).toBe(`${site.url}/`);

  await page.evaluate(() => history.back());
  await expect.poll(() => ready).toEqual([FORM, FORM]);
  expect(await book(page)).not.toBe(first);
});

test("only forms and treatments are marked, and only the last four treatments to stay in view are fetched", async () => {
  const site = await siteForTest();
  const page = await newTab({ viewport: { width: 1440, height: 2500 } });
  const marked = (mark) => page.locator(`[${mark}]`).evaluateAll((links) => links.map(({ pathname }) => pathname));
  const treatments = async (mark) => (await marked(mark)).filter((path) => path.startsWith("/services/"));
  const inView = () =>
    page.locator("main a[href^='/services/']").evaluateAll((links) => {
      const shows = ({ top, bottom }) => bottom > 0 && top < innerHeight;
      return links.filter((link) => shows(link.getBoundingClientRect())).map(({ pathname }) => pathname);
    });
  await openPage(page, `${site.url}/services`);
  await settled(page);
  const first = await inView();
  expect(first.length).toBeGreaterThan(4);
  await expect.poll(() => treatments("data-fetch-now")).toEqual(first.slice(-4));
  expect(await treatments("data-render-now")).toEqual([]);

  await page.setViewportSize(PHONE);
  await page.evaluate(() => scrollTo({ top: document.body.scrollHeight, behavior: "instant" }));
  await expect.poll(() => treatments("data-fetch-now")).toEqual([]);
  expect(
    (await marked("data-fetch-soon")).filter((path) => !/^\/(services\/|book-app|appointment-)/.test(path)),
  ).toEqual([]);
});

test.each([
  ["for a visitor who saves data", "/", true],
  ["from a receipt", "/thank-you", false],
  ["from a private link", "/visit/unknown", false],
])("nothing is fetched ahead %s", async (_, path, saveData) => {
  const site = await siteForTest();
  const page = await newTab();
  await page.addInitScript((value) => Object.defineProperty(navigator.connection, "saveData", { value }), saveData);
  await openPage(page, site.url + path);
  expect(await page.locator("script[type=speculationrules], link[rel=prefetch], [data-fetch-soon]").count()).toBe(0);
});

test("a page that was fetched ahead asks for the time, as its own is old", async () => {
  const site = await siteForTest();
  const page = await newTab();
  const ready = await watchPrefetches(page);
  await openPage(page, site.url);
  await expect.poll(() => ready).toEqual([FORM]);
  const asked = page.waitForRequest((request) => request.method() === "HEAD");
  await book(page);
  expect((await asked).url()).toBe(`${site.url}/`);
});

// Chromium lays nothing out ahead under Playwright.
test("the first form in view is laid out ahead, runs no script until it is opened, is new after Back, and sends", async () => {
  const site = await siteForTest();
  const phone = await startSlowPhone(1);
  onTestFinished(phone.close);
  await phone.inNewTab(async (tab) => {
    /** Runs in the page. A form that is older than its opening asks the host for the time. */
    function openedForm() {
      const files = performance.getEntriesByType("resource");
      return {
        hasAskedTime: files.some(({ name }) => name === `${location.origin}/`),
        openedAt: performance.getEntriesByType("navigation")[0].activationStart,
        firstScriptAt: files.find(({ name }) => name.endsWith(".js"))?.startTime,
        key: document.querySelector("[name=key]")?.value,
      };
    }
    async function openForm(count) {
      await expect.poll(tab.countRenderedAhead).toBeGreaterThanOrEqual(count);
      await tab.run(() => void setTimeout(() => document.querySelector("main a.button-book").click()));
      await expect.poll(() => tab.run(openedForm)).toMatchObject({ hasAskedTime: true, key: expect.any(String) });
      return tab.run(openedForm);
    }

    await tab.open(`${site.url}/`);
    const first = await openForm(1);
    expect(first.openedAt).toBeGreaterThan(0);
    expect(first.firstScriptAt).toBeGreaterThan(first.openedAt);
    await tab.run(() => void setTimeout(() => history.back()));
    const second = await openForm(2);
    expect(second.openedAt).toBeGreaterThan(0);
    expect(second.key).not.toBe(first.key);

    await expect.poll(() => tab.run(() => "hydrated" in document.documentElement.dataset)).toBe(true);
    await tab.run((answers) => {
      const form = document.querySelector("main form");
      for (const [name, value] of Object.entries(answers)) form.elements[name].value = value;
      form.requestSubmit();
    }, FORMS.quick.answers);
    await expect.poll(site.stored).toMatchObject([{ ...ASHA, ...FORMS.quick.stored, suspectedSpam: false }]);
    await expect.poll(() => tab.run(() => document.querySelector("main")?.textContent)).toContain(site.stored()[0].id);
  });
});

test("a treatment at the end of the list is fetched ahead, after all the others have been in view", async () => {
  const site = await siteForTest();
  const page = await newTab();
  await openPage(page, `${site.url}/services`);
  await settled(page);
  const links = page.locator("main .card h3 a");
  const last = await links.last().getAttribute("href");
  const ready = await watchPrefetches(page, last);
  for (const link of await links.all()) {
    await link.evaluate((one) => one.scrollIntoView({ block: "end", behavior: "instant" }));
    await expect.poll(() => link.getAttribute("data-fetch-now")).toBe("");
  }
  await expect.poll(() => ready).toContain(last);
  await links.last().evaluate((link) => link.click());
  await page.waitForURL(site.url + last);
  expect(await deliveryType(page)).toBe("navigational-prefetch");
});

test("a form is not kept laid out for more than five minutes", async () => {
  const site = await siteForTest();
  const page = await newTab({ now: null });
  await page.addInitScript(() => {
    const real = setTimeout;
    window.setTimeout = (act, ms, ...more) => {
      if (ms === 5 * 60_000) window.expire = act;
      return real(act, ms, ...more);
    };
  });
  await openPage(page, site.url);
  const marked = page.locator("[data-render-now]");
  await expect.poll(() => marked.count()).toBe(1);
  await page.evaluate(() => window.expire());
  expect(await marked.count()).toBe(0);
});
