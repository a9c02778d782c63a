// Chromium, with features taken away, stands in for the oldest browsers.
import { expect, test } from "vitest";
import { openPage, settled, withBrowser } from "./support/browser";
import { FORMS, fillIn, receiptId, send } from "./support/forms";
import { serving } from "./support/pages";

const newTab = withBrowser();
const site = serving(newTab);

async function olderTab(takeAway, options) {
  const page = await newTab(options);
  await page.addInitScript(takeAway);
  return page;
}

function likeSafari14() {
  delete AbortSignal.timeout;
  delete Array.prototype.at;
  delete Array.prototype.findLast;
  delete String.prototype.toWellFormed;
  delete HTMLFormElement.prototype.requestSubmit;
  delete window.reportError;
  delete window.PerformancePaintTiming;
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    add.call(this ?? window, type, listener, options?.signal ? { ...options, signal: undefined } : options);
  };
}

test("a current browser fetches no polyfills", async () => {
  const page = await site.open(FORMS.quick.path);
  const polyfills = await page.locator("[data-polyfills]").getAttribute("data-polyfills");
  expect(await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name))).not.toContain(
    site.url + polyfills,
  );
});

test.each(Object.keys(FORMS))("an old browser gets the polyfills, and sends the %s form", async (name) => {
  const page = await olderTab(likeSafari14);
  await openPage(page, site.url + FORMS[name].path);
  await fillIn(page, FORMS[name].answers);
  await send(page);
  const shown = await receiptId(page);
  expect(site.stored().map(({ id }) => id)).toContain(shown);
});

test("in an old browser a signal times out, and removes its listeners", async () => {
  const page = await olderTab(likeSafari14);
  await openPage(page, site.url);
  const outcome = await page.evaluate(async () => {
    const signal = AbortSignal.timeout(1);
    let heard = 0;
    addEventListener("ring", () => heard++, { signal });
    dispatchEvent(new Event("ring"));
    await new Promise((resolve) => signal.addEventListener("abort", resolve));
    dispatchEvent(new Event("ring"));
    return [heard, signal.reason.name];
  });
  expect(outcome).toEqual([1, "TimeoutError"]);
});

test.each([
  ["is too old for the scripts", "90000 00011", () => delete Intl.DisplayNames],
  ["cannot fetch its polyfills", "90000 00012", likeSafari14],
])("a browser that %s runs none, and sends the plain form", async (_case, phone, takeAway) => {
  const page = await olderTab(takeAway, { mayFail: /\/assets\// });
  const [, polyfills] = /data-polyfills="(.*?)"/.exec(await site.html("/"));
  await page.route(site.url + polyfills, (route) => route.abort());
  await page.goto(site.url + FORMS.quick.path);
  await settled(page);
  expect(await page.locator(`script[src]:not([src="${polyfills}"])`).count()).toBe(0);
  await fillIn(page, { ...FORMS.quick.answers, phone });
  await send(page);
  const shown = await receiptId(page);
  expect(site.stored().map(({ id }) => id)).toContain(shown);
});

test("without <dialog>, the gallery's viewer still opens and closes", async () => {
  const page = await olderTab(likeSafari14);
  await page.addInitScript(() => {
    for (const name of ["showModal", "show", "close"]) delete HTMLDialogElement.prototype[name];
    delete window.HTMLDialogElement;
  });
  await openPage(page, `${site.url}/gallery`);
  await page.locator("main li a[href^='/pictures']").first().click();
  await page.locator("dialog[open] img").waitFor();
  await page.keyboard.press("Escape");
  await expect.poll(() => page.locator("dialog").count()).toBe(0);
});
