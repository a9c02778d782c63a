// The site starts on content that has a mistake, with no good copy to fall back on.

import { beforeAll, expect, test } from "vitest";
import { publicationOf } from "~/site/rendering/publication.server";
import { contentAt } from "./support/content";
import { staffAt } from "./support/desk";
import { FORMS } from "./support/forms";
import { runSite, siteForTest } from "./support/site";

const PHONE = "tel:+910000000000";
const unparsable = (text) => `\tname: "\n${text}`;

function listedPages(site) {
  return [...publicationOf(site.server).pages].filter(([, { page }]) => !page.unlisted).map(([path]) => path);
}

let everyPage;
beforeAll(async () => {
  const site = await runSite();
  everyPage = listedPages(site);
  await site.stop();
});

test.each([
  ["articles/toothache-at-night.md", unparsable, "/blog/toothache-at-night"],
  ["articles/toothache-at-night.md", (text) => text.replace(/^date: .*/m, "date: soon"), "/blog/toothache-at-night"],
  ["services/painless-rct-in-nagpur.yaml", unparsable, "/services/painless-rct-in-nagpur"],
  ["pages/home.yaml", unparsable, "/"],
  ["pages/offers.yaml", unparsable, "/dental-ads"],
  ["mr/pages/emergency.yaml", unparsable, "/mr/emergency"],
  ["mr/clinic.yaml", unparsable],
  ["team.yaml", unparsable, "/team"],
  ["reviews.yaml", unparsable],
  ["gallery.yaml", unparsable],
  ["booking.yaml", unparsable],
  ["booking.yaml", (text) => text.replaceAll("rootcanal", "rootcanl")],
  ["pictures/logo.svg", () => "<svg"],
  ["pictures/clinic/first-aid.svg", () => "<svg"],
  ["clinic.yaml", (text) => text.replace("stars: 4.9", "stars: 49").replace("{clinic.founded}", "{clinic.fonded}")],
])("mistake %#, in %s, costs at most its own page", async (file, edit, own) => {
  const site = await siteForTest({ edits: { [file]: edit } });
  const listed = listedPages(site);
  const lost = everyPage.filter((path) => !listed.includes(path));
  const pageOf = (path) => path.replace(/^\/(mr|hi)\b/, "").replace(/^\/team\/.*/, "/team") || "/";
  expect(lost.filter((path) => path !== own && pageOf(path) !== own)).toEqual([]);

  for (const path of ["/", "/emergency", "/about", "/services", "/gallery", "/blog", "/hi/emergency", FORMS.exact.path])
    expect(await (await site.get(path)).text(), path).toContain(PHONE);
  expect(await (await site.get("/emergency")).text()).toContain('id="first-aid"');
  expect((await site.get("/apple-touch-icon.png")).status).toBe(200);
  expect((await (await staffAt(site)).get("/desk")).status).toBe(200);
  expect(site.logs.join()).not.toContain("A page failed");

  const [problem] = site.server.content.problems();
  expect(site.told.join()).toContain(problem.message);
  expect(await contentAt(site.settings.contentDir, site.settings.dataDir).problems()).toContainEqual(problem);
});

test("a mistake in the emergency page leaves the clinic's number and 112 at its address", async () => {
  const site = await siteForTest({ edits: { "pages/emergency.yaml": unparsable } });
  for (const path of ["/emergency", "/mr/emergency"]) {
    const response = await fetch(site.url + path);
    const html = await response.text();
    expect([response.status, html.includes(PHONE), html.includes("call 112")]).toEqual([200, true, true]);
  }
});

test("a mistake in booking.yaml leaves the forms open", async () => {
  const site = await siteForTest({ edits: { "booking.yaml": unparsable } });
  expect(await (await site.get(FORMS.quick.path)).text()).toContain("Dental visit");
  await site.post(FORMS.quick.path, { ...FORMS.quick.answers, treatment: "visit" });
  expect(site.stored()).toHaveLength(1);
});

test("a mistake in the switches turns them off", async () => {
  const site = await siteForTest({ edits: { "clinic.yaml": (text) => text.replace("offers: yes", "offers: noo") } });
  expect((await site.get("/dental-ads")).status).toBe(404);
});
