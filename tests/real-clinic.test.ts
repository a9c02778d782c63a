// A one-branch clinic in Pune, set up as the owner's guide says, from today's sample and from release 1.0.0's.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toFormValues } from "~/cli/questions";
import { SAMPLE_CONTENT } from "~/config/settings";
import { personalise } from "~/content/editing/first-run";
import { sampleClaims } from "~/content/sample/claims";
import { exactOptions } from "~/domain/treatment-options";
import { publicationOf } from "~/site/rendering/publication.server";
import { commandIn } from "./support/command";
import { contentAt } from "./support/content";
import { FORMS } from "./support/forms";
import { siteForTest } from "./support/site";
import { scratchFolder } from "./support/store";

const SAMPLE_PLACES = /nagpur|itwari|jaripatka|sadar|vidarbha|नागप|इतवारी|जरीपटका/i;
const SAMPLE_CLAIMS =
  /\bEMI\b|invisalign|endodont|periodonti(cs|st)|specialists? (on|in) our|our specialist|painless|laser dentistry|1986|1,00,000|25,000|₹|(Root canal|Gum and implant|Cosmetic) dentist\b|\(EN\)/i;

async function pune(from = "today") {
  const root = scratchFolder();
  const content = contentAt(join(root, "content"), join(root, "data"));
  if (from === "today") cpSync(SAMPLE_CONTENT, content.folder, { recursive: true });
  else execFileSync("tar", ["-xzf", join(import.meta.dirname, "fixtures/format-1/content.tar.gz"), "-C", root]);
  const draft = await content.draft();
  const branch = ["Kothrud: 1 Sample Road, Pune 411001"];
  const identity = { name: "Sample Smiles", phone: "90000 00009", email: "desk@smiles.test", city: "Pune", branch };
  personalise(draft, toFormValues(identity));
  await content.save(draft);
  await content.edit("clinic.yaml", /^languages:.*/m, "languages: [mr, hi]");
  const keep = async (...ids) =>
    content.write("launch.yaml", `${(await content.read("launch.yaml")).replace(/^keep:.*/m, "")}\nkeep: [${ids}]`);
  return { root, content, keep, serve: () => siteForTest({ env: { CONTENT_DIR: content.folder } }) };
}

/** Every page's HTML, its data included, without styles and pictures. */
async function crawl(site) {
  const pages = new Map();
  for (const path of publicationOf(site.server).pages.keys()) {
    const html = await (await site.get(path)).text();
    pages.set(path, html.replace(/<style>.*?<\/style>|data:image[^"]*|\/(pictures|assets)\/[\w.-]+/gs, ""));
  }
  return pages;
}

const matchesIn = (pages, pattern) =>
  [...pages].flatMap(([path, html]) => {
    const at = html.search(pattern);
    return at < 0 ? [] : [`${path}: ${html.slice(Math.max(0, at - 60), at + 60)}`];
  });

function deadLinks(pages) {
  const links = [...pages.values()].flatMap((html) =>
    [...html.matchAll(/<a [^>]*href="(\/[^"?#]*)/g)].map(([, to]) => to),
  );
  return [...new Set(links)].filter((to) => !pages.has(to));
}

test.each(["today", "1.0.0"])("from the sample of %s, no page in any language has its city or claims", async (from) => {
  const { content, serve } = await pune(from);
  expect((await content.site()).notices).toEqual([]);
  const site = await serve();
  const pages = await crawl(site);
  for (const path of [
    "/",
    "/mr",
    "/hi/about",
    "/mr/emergency",
    "/hi/services/painless-rct-in-pune",
    "/terms-of-service",
  ])
    expect([...pages.keys()]).toContain(path);
  expect(matchesIn(pages, SAMPLE_PLACES)).toEqual([]);
  // An address and a piece of general information may still name a treatment.
  const words = new Map(
    [...pages].map(([path, html]) => [path, html.replace(/<(script|style).*?<\/\1>|<[^>]*>/gs, " ")]),
  );
  expect(matchesIn(words, SAMPLE_CLAIMS)).toEqual([]);
  expect(deadLinks(pages)).toEqual([]);
  expect(pages.get("/services/wisdom-tooth-removal-in-pune")).toContain("<title>Wisdom tooth removal in Pune");
  expect(pages.get("/blog/toothache-at-night")).not.toMatch(/Lead dentist|"Person"/);
});

test("an address that followed the city redirects, from the sample's and from any earlier city's", async () => {
  const site = await (await pune()).serve();
  for (const [from, to] of [
    ["/services/dental-veneers-in-nagpur?a=b", "/services/dental-veneers-in-pune?a=b"],
    ["/services/dental-veneers).", "/services/dental-veneers-in-pune"],
    ["/services/dental-veneers-in-navi-mumbai", "/services/dental-veneers-in-pune"],
    ["/mr/services/painless-rct-in-nagpur", "/mr/services/painless-rct-in-pune"],
    ["/blog/root-canal-treatment-cost-nagpur", "/blog/root-canal-treatment-cost-pune"],
    ["/blog/root-canal-treatment-cost-thane", "/blog/root-canal-treatment-cost-pune"],
  ]) {
    const { status, headers } = await site.get(from);
    expect([status, headers.get("location")]).toEqual([301, to]);
  }
});

test("check --launch lists the claims that wait, and each goes from the list when kept or rewritten", async () => {
  const { root, content, keep } = await pune();
  const { said } = await commandIn(root).run("check", "--launch");
  expect(said).toMatch(/ invisalign: .*services\/invisalign/);
  expect(said).not.toMatch(/several-branches|still the sample's|city in clinic/);

  await keep("invisalign");
  await content.edit("team.yaml", "name: Root canal dentist", "name: Dr Example");
  const { waitingClaims, byLanguage } = await content.site();
  const waiting = waitingClaims.map(({ id }) => id);
  expect(waiting).toContain("laser");
  expect(waiting).not.toContain("invisalign");
  expect(byLanguage.en.services.map(({ slug }) => slug)).toContain("invisalign-in-pune");
  expect(byLanguage.en.team.map(({ name }) => name)).toEqual(["Lead dentist", "Dr Example"]);
});

test("a page of the sample that its owner has rewritten shows, also in a folder from 1.0.0", async () => {
  const { content } = await pune("1.0.0");
  await content.edit("services/laser-dentistry-in-nagpur.yaml", /^summary:.*/m, "summary: Our own laser.");
  await content.edit("pages/offers.yaml", "₹999", "₹899");
  const { byLanguage, switches, waitingClaims } = await content.site();
  expect(byLanguage.en.services.map(({ slug }) => slug).filter((slug) => /laser|invis/.test(slug))).toEqual([
    "laser-dentistry-in-pune",
  ]);
  expect([switches.offers, byLanguage.en.pages.offers.plans.list.map(({ price }) => price)]).toEqual([true, [899]]);
  expect(waitingClaims.map(({ id }) => id)).not.toContain("laser");
});

test("with any one claim kept, with or without the offers page, every page can stand", async () => {
  const { content, keep } = await pune();
  await content.edit("clinic.yaml", /^languages:.*/m, "languages: []");
  await content.remove("mr");
  await content.remove("hi");
  for (const { id } of sampleClaims()) {
    await keep(id, "offers");
    const { notices, byLanguage } = await content.site();
    expect([id, notices, Object.values(byLanguage.en.pages).filter(Boolean).length]).toEqual([id, [], 10]);
  }
});

test("every listed claim is still in the sample, word for word", async () => {
  const content = contentAt(SAMPLE_CONTENT);
  const files = readdirSync(SAMPLE_CONTENT, { recursive: true }).filter((file) => /\.(yaml|md)$/.test(file));
  const plain = (text) => text.replaceAll("{clinic.city}", "Nagpur").replace(/[\s"'\\]+/g, "");
  const current = sampleClaims().filter(({ id }) => id !== "article-prices");
  for (const { file, is } of current.flatMap(({ texts = [] }) => texts)) {
    const name = files.find((one) => one.replace(/((-in)?-nagpur)?\.\w+$/, "") === file);
    expect(plain(await content.read(name)), file).toContain(plain(is));
  }
});

test.each(["switched off", "deleted"])("ten treatments %s leave the menus, forms, guide and links", async (how) => {
  const { content, serve } = await pune();
  const off = readdirSync(join(content.folder, "services")).filter(
    (file) => !/general|rct|teeth-clean|gum|crowns|pedia|whiten/.test(file),
  );
  expect(off).toHaveLength(10);
  for (const file of off.map((name) => `services/${name}`))
    await (how === "deleted" ? content.remove(file) : content.edit(file, /^category:/m, "offered: no\ncategory:"));
  const { notices, byLanguage } = await content.site();
  expect(notices).toEqual([]);
  const { treatments, services } = byLanguage.mr;
  expect(services).toHaveLength(8);
  const { pages: own, services: english } = byLanguage.en;
  expect(JSON.stringify([own.home, own.services.description, own.terms, english])).not.toMatch(
    /root canals, braces|student's braces|to braces|orthodontic dental|Implant-supported/,
  );
  const ids = [...exactOptions(treatments), ...treatments.quick].map(({ id }) => id);
  expect(ids.filter((id) => /implant|braces|wisdom|veneers|retainers/.test(id))).toEqual([]);
  expect(ids).toEqual(expect.arrayContaining(["checkup", "root-canal", "filling"]));

  const site = await serve();
  const pages = await crawl(site);
  expect(deadLinks(pages)).toEqual([]);
  expect(matchesIn(pages, /wisdom-tooth-removal|dental-implants-in/)).toEqual([]);
  expect((await site.post(FORMS.quick.path, { ...FORMS.quick.answers, treatment: "implants" })).status).toBe(400);
});
