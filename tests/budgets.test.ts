import { brotliCompressSync, constants } from "node:zlib";
import { expect, test } from "vitest";
import { publicationOf } from "~/site/rendering/publication.server";
import { filesBehind, scriptsFor } from "~/ui/assets.server";
import { openPage, withBrowser } from "./support/browser";
import { serving } from "./support/pages";

const newTab = withBrowser();
const site = serving(newTab);

/** The bytes that crossed the wire for each thing that a first visit fetched, scrolled to the end. */
async function firstVisit(path, saveData = false) {
  const page = await newTab();
  await page.addInitScript((value) => Object.defineProperty(navigator.connection, "saveData", { value }), saveData);
  const fetched = [];
  page.on("requestfinished", (request) =>
    fetched.push(
      request
        .sizes()
        .then((sizes) => ({ type: request.resourceType(), bytes: sizes.responseBodySize + sizes.responseHeadersSize })),
    ),
  );
  await openPage(page, site.url + path);
  await page.evaluate(async () => {
    for (let top = 0; top < document.body.scrollHeight; top += 600) {
      scrollTo({ top, behavior: "instant" });
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  });
  await page.waitForLoadState("networkidle");
  return Promise.all(fetched);
}

const total = (fetched) => fetched.reduce((sum, { bytes }) => sum + bytes, 0);

test("every page can be read, and its form sent, from 30 kB of HTML alone", async () => {
  // The server's quick setting, which a page gets until its smallest form is ready.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5 };
  const faults = [];
  for (const path of publicationOf(site.server).pages.keys()) {
    const html = await (await site.get(path)).text();
    if (brotliCompressSync(html, { params }).length > 30_000) faults.push(`${path} is too heavy`);
    if (/<script[^>]* src=|<link rel="stylesheet"/.test(html)) faults.push(`${path} waits for another file`);
  }
  expect(faults).toEqual([]);
});

test.each([
  ["src/desk/entry.ts", "src/site/entry.ts"],
  ["src/site/entry.ts", "src/desk/entry.ts"],
])("no page of %s loads %s, which would start it a second time", (own, other) => {
  expect(filesBehind([own])).not.toContain(scriptsFor([other])[0].slice(1));
});

test.each([
  ["/", 103_000],
  ["/gallery", 103_000],
  ["/mr/services", 103_000],
  ["/services/painless-rct-in-nagpur", 103_000],
  ["/blog/root-canal-treatment-cost-nagpur", 103_000],
  ["/appointment-request", 111_000],
  ["/hi/contact", 111_000],
])("%s loads at most %i bytes of script", async (path, most) => {
  const scripts = total((await firstVisit(path)).filter(({ type }) => type === "script"));
  expect(scripts).toBeGreaterThan(0);
  expect(scripts).toBeLessThanOrEqual(most);
});

test("a whole first visit to the home page is at most 200 kB, before what is fetched ahead", async () => {
  expect(total(await firstVisit("/", true))).toBeLessThanOrEqual(200_000);
});
