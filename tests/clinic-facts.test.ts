// What patients choose a clinic on: fees, its dentists, the way there, and the owner's own pages.
import { cp } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { expect, test } from "vitest";
import { SAMPLE_CONTENT } from "~/config/settings";
import { priceRange } from "~/content/schemas/fees";
import { openPage, withBrowser } from "./support/browser";
import { phonePhoto, sampleCopy } from "./support/content";
import { FORMS, fillIn, receiptId, send } from "./support/forms";
import { siteForTest } from "./support/site";

const newTab = withBrowser();

async function serve(content) {
  await cp(join(SAMPLE_CONTENT, "mr"), join(content.folder, "mr"), { recursive: true, force: false });
  const site = await siteForTest({ env: { CONTENT_DIR: content.folder } });
  const main = async (path) => /<main.*<\/main>/s.exec(await (await site.get(path)).text())[0];
  return { site, main };
}

test.each([
  ["Rs. 500/-", 500, 500],
  ["₹2,500 to ₹7,000", 2500, 7000],
  ["2500-7000", 2500, 7000],
  ["Rs 2,500/- – Rs 7,000/-", 2500, 7000],
  ["From ₹500", 500, null],
  ["500 onwards", 500, null],
  ["Free", 0, 0],
])("the price %s is read", (typed, least, most) => {
  expect(v.parse(priceRange, typed)).toEqual({ least, most });
});

test.each(["7000 to 2500", "ask", "1-2-3", "500 -"])("%s is no price", (typed) => {
  expect(v.is(priceRange, typed)).toBe(false);
});

test("a fee is stated once, and shows on its page, its treatment's and in an article, in every language", async () => {
  const content = await sampleCopy();
  await content.edit("fees.yaml", "₹2,500 to ₹7,000\n", "3100 - 120000\n");
  await content.edit("fees.yaml", "price: ₹3,000 to ₹8,500", "price:");
  await content.edit("fees.yaml", /^consultation:/m, "consultation: 300");
  const { main } = await serve(content);
  for (const path of ["/fees", "/services/painless-rct-in-nagpur", "/blog/root-canal-treatment-cost-nagpur"])
    expect(await main(path)).toContain("₹3,100 to ₹1,20,000");
  for (const path of ["/mr/fees", "/mr/services/painless-rct-in-nagpur"])
    expect(await main(path)).toMatch(/₹300.*₹3,100 ते ₹1,20,000/);
  expect(await main("/fees")).not.toContain("back tooth");
  expect(await main("/blog/root-canal-treatment-cost-nagpur")).toContain("Please ask us");
  expect(await main("/services/tmj-tmd-in-nagpur")).not.toContain("₹");
});

test("without fees there is no fees page, and no link to one", async () => {
  const content = await sampleCopy();
  await content.remove("fees.yaml");
  const site = await siteForTest({ env: { CONTENT_DIR: content.folder } });
  expect((await site.get("/fees")).status).toBe(404);
  expect(await (await site.get("/")).text()).not.toContain("/fees");
});

test("a dentist's page gives her facts, and its Book tells the desk whom the patient wants", async () => {
  const content = await sampleCopy();
  const facts =
    "registration: A-0000\n  languages: Marathi and English\n  worksAt:\n    - branch: Itwari\n      hours:\n        Mon: 6-9 pm";
  await content.edit("team.yaml", "name: Gum and implant dentist", `name: Dr Example\n  ${facts}`);
  const { site, main } = await serve(content);
  expect(await main("/team/gums")).toMatch(/Dr Example.*MDS.*A-0000.*Marathi and English.*Itwari.*Mon, 6–9 PM/s);
  expect(await main("/team/lead")).not.toMatch(/Registration|Speaks/);

  const page = await newTab();
  await openPage(page, `${site.url}${FORMS.quick.path}?dentist=lead`);
  await openPage(page, `${site.url}/about`);
  await page.getByRole("link", { name: "Dr Example" }).click();
  await page.getByRole("link", { name: "Book with this dentist" }).click();
  await page.waitForSelector("html[data-hydrated] form", { state: "attached" });
  await fillIn(page, FORMS.quick.answers);
  await send(page);
  await receiptId(page);
  expect(site.stored()[0]).toMatchObject({ dentist: "gums", message: "" });
});

test("a branch says how to get there, and its door's photo keeps its signboard in view", async () => {
  const content = await sampleCopy();
  await content.write("pictures/Front Door.JPG", await phonePhoto(400, 300));
  await content.edit("look.yaml", /^focus:/m, "focus:\n  front door.jpg: Top left");
  const facts = ["landmark: Opposite the bank", "access: A ramp", "phone: 0712 2550001", "doorPicture: front door.jpg"];
  await content.edit("clinic.yaml", "name: Itwari", ["name: Itwari", ...facts].join("\n    "));
  const html = await (await serve(content)).main("/clinics");
  expect(html).toMatch(/tel:\+917122550001.*Getting here.*Opposite the bank.*A ramp.*object-position:0% 0%/s);
  expect(html.match(/Getting here|Parking/g)).toHaveLength(1);
});

test("a drawing's description does not stay on the photo that replaces it, in any language", async () => {
  const content = await sampleCopy();
  await content.write("pictures/a.jpg", await phonePhoto(400, 300));
  await content.edit("pages/home.yaml", "clinic/hero.svg", "a.jpg");
  await content.edit("gallery.yaml", "clinic/reception.svg", "a.jpg");
  await content.edit("services/painless-rct-in-nagpur.yaml", /^picture:.*/m, "picture: a.jpg");
  const { main } = await serve(content);
  for (const path of [
    "/",
    "/mr",
    "/gallery",
    "/services/painless-rct-in-nagpur",
    "/mr/services/painless-rct-in-nagpur",
  ]) {
    const photos = (await main(path)).match(/<img[^>]*\.webp[^>]*>/g);
    expect(photos.filter((tag) => /Drawing|चित्र/.test(tag))).toEqual([]);
  }
});

test("a Markdown file in pages is a page, in the menus and the sitemap, unless its address is taken", async () => {
  const content = await sampleCopy();
  await content.write("pages/Dental Camp.md", "---\ntitle: Dental camp\n---\nEvery year. See our [fees](/fees).");
  await content.write("pages/desk.md", "---\ntitle: Desk\n---\nWords.");
  await content.write("pages/visitors.md", "---\ntitle: Visitors\n---\nSee [the camp](/dental-camp).");
  expect((await content.site()).notices).toMatchObject([{ file: "pages/desk.md", fix: "Rename this file." }]);
  const { site, main } = await serve(content);
  expect(await main("/dental-camp")).toMatch(/<h1.*Dental camp.*Every year/s);
  for (const path of ["/", "/mr", "/sitemap", "/sitemap.xml"])
    expect(await (await site.get(path)).text()).toContain("/dental-camp");
});

test("where the forms offer no dentists, the one wanted goes into the note", async () => {
  const { site } = await serve(await sampleCopy());
  const page = await newTab();
  await openPage(page, `${site.url}/team/gums`);
  await page.getByRole("link", { name: "Book with this dentist" }).click();
  await page.waitForSelector("html[data-hydrated] form", { state: "attached" });
  await fillIn(page, FORMS.quick.answers);
  await send(page);
  await receiptId(page);
  expect(site.stored()[0].message).toBe("I would like to see: Gum and implant dentist");
});
