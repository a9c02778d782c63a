// Follows every link from the home page, as a search engine would.

import { HtmlValidate } from "html-validate";
import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import { publicationOf } from "~/site/rendering/publication.server";
import { runSite } from "./support/site";

const PROMISED =
  `/ /about /services /gallery /contact /clinics /blog /emergency /book-appointment /dental-appointment-booking
  /appointment-booking /appointment-request /sitemap /privacy-policy /terms-of-service /dental-ads`.split(/\s+/);
const TREATMENTS =
  `painless-rct wisdom-tooth-removal laser-dentistry invisalign orthodontics gum-cleaning single-day-rct
  smile-makeover tooth-whitening teeth-cleaning tmj-tmd pediatric-dentistry dental-implants crowns-bridges dental-veneers
  full-mouth-implants general-dentistry cosmetic-dentistry`.split(/\s+/);

let site;
const pages = new Map();
const links = new Map();

const all = (html, pattern) => [...html.matchAll(pattern)].map((match) => match[1].replaceAll("&amp;", "&"));
const meta = (html, name) => all(html, new RegExp(`<meta (?:name|property)="${name}" content="([^"]*)"`, "g"))[0];
const listedPages = () => [...pages].filter(([path]) => !/\?|thank-you/.test(path));

beforeAll(async () => {
  site = await runSite();
  const queue = new Set(["/", "/thank-you", "/appointment-thank-you"]);
  for (const address of queue) {
    const response = await site.get(address);
    const body = await response.text();
    links.set(address, response.status);
    if (!response.ok || !response.headers.get("content-type").startsWith("text/html")) continue;
    pages.set(address, body);
    const found = [
      ...all(body, / (?:href|src)="(\/[^"#]*)/g),
      ...all(body, /url\((\/[^)]+)\)/g),
      ...all(body, /data-scripts="([^"]+)/g)[0].split(" "),
    ];
    for (const one of found) queue.add(one);
  }
});
afterAll(() => site.stop());

test("every promised page can be reached by links", () => {
  const treatments = TREATMENTS.map((slug) => `/services/${slug}-in-nagpur`);
  expect([...pages.keys()]).toEqual(expect.arrayContaining([...PROMISED, ...treatments]));
  expect(
    [...publicationOf(site.server).pages.keys()].filter((path) => !pages.has(path) && !path.includes("thank-you")),
  ).toEqual([]);
});

test("no link, picture, font or script is dead or takes a hop", () => {
  expect([...links].filter(([, status]) => status !== 200)).toEqual([]);
});

test("every anchor that is linked to exists", () => {
  const missing = [...pages].flatMap(([from, html]) =>
    all(html, / href="((?:\/[^"#]*)?#[^"]+)"/g).filter((link) => {
      const [path, id] = link.split("#");
      return !pages.get(path || from).includes(` id="${id}"`);
    }),
  );
  expect(missing).toEqual([]);
});

test("the HTML is valid, with one h1 a page and no skipped heading level", async () => {
  const validator = new HtmlValidate({ extends: ["html-validate:standard"], rules: { "heading-level": "error" } });
  const faults = [];
  for (const [path, html] of listedPages()) {
    const { results } = await validator.validateString(html);
    faults.push(
      ...results.flatMap(({ messages }) =>
        messages.map(({ message, selector }) => `${path}: ${message} (${selector})`),
      ),
    );
    if (html.match(/<h1[ >]/g)?.length !== 1) faults.push(`${path}: not one h1`);
    if (/\{clinic\.|undefined|\[object/.test(html.replace(/<script.*/s, ""))) faults.push(`${path}: unfilled words`);
  }
  expect(faults).toEqual([]);
});

test("titles and descriptions are unique within a language", () => {
  for (const read of [(html) => all(html, /<title>([^<]+)/g)[0], (html) => meta(html, "description")]) {
    const texts = listedPages().map(([, html]) => `${all(html, /<html lang="(\w+)/g)} ${read(html).trim()}`);
    expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
  }
});

test("each page is its own canonical address, and sitemap.xml lists exactly those", async () => {
  const addresses = listedPages().map(([path]) => site.url + path);
  expect(listedPages().map(([, html]) => all(html, /rel="canonical" href="([^"]+)/g)[0])).toEqual(addresses);
  expect(all(await (await site.get("/sitemap.xml")).text(), /<loc>([^<]+)/g).sort()).toEqual(addresses.sort());
  expect(await (await site.get("/robots.txt")).text()).toContain(`Sitemap: ${site.url}/sitemap.xml`);
});

test("every language version names all the others", () => {
  const versionsOf = (html) =>
    all(html, /<link rel="alternate" hreflang="\w\w" href="([^"]+)/gi).map((url) => new URL(url).pathname);
  const oneWay = listedPages().filter(([, html]) =>
    versionsOf(html).some((other) => String(versionsOf(pages.get(other))) !== String(versionsOf(html))),
  );
  expect(oneWay.map(([path]) => path)).toEqual([]);
});

test.each(["/", "/services/invisalign-in-nagpur", "/blog/root-canal-treatment-cost-nagpur"])(
  "%s has a preview that WhatsApp can show",
  async (path) => {
    const image = Buffer.from(await (await fetch(meta(pages.get(path), "og:image"))).arrayBuffer());
    expect(await sharp(image).metadata()).toMatchObject({ format: "jpeg", width: 1200, height: 630 });
    expect(image.length).toBeLessThan(300_000);
  },
);

test("the sample says so, and asks not to be indexed", () => {
  expect([...pages].filter(([, html]) => meta(html, "robots") !== "noindex").map(([path]) => path)).toEqual([]);
  expect(pages.get("/")).toContain("This is a sample site.");
});
