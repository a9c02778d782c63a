// The owner's editor, below the browser.
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { SAMPLE_CONTENT } from "~/config/settings";
import { splitKey } from "~/content/editing/draft";
import { schemaOf } from "~/content/editing/file-schemas";
import { SCREENS } from "~/desk/editor/screens.server";
import { publicationOf } from "~/site/rendering/publication.server";
import { commandIn } from "./support/command";
import { contentAt, phonePhoto } from "./support/content";
import { AS_ASKED, arrive, PASSWORD, staffAt } from "./support/desk";
import { editorAt, ownedSite } from "./support/editor";
import { scratchFolder } from "./support/store";

const PRICE = ["treatments", 0, "price"];

test("every file and field has a screen, and every public page leads to one that opens", async () => {
  const { site, owner, read } = await ownedSite();
  const lists = await Promise.all(["treatments", "articles", "pages"].map(read));
  const keys = new Set([...site.server.content.snapshot().keys()].map((file) => splitKey(file).key).filter(schemaOf));
  // The launch review edits the one file that is left.
  expect(new Set(SCREENS.map(({ key }) => key)).size + lists.flatMap(({ rows }) => rows).length).toBe(keys.size - 1);
  const clinic = await Promise.all(["clinic", "branches", "languages"].map(read));
  expect(clinic.flatMap(({ field }) => Object.keys(field.fields)).sort()).toEqual(
    Object.keys(schemaOf("clinic").entries).sort(),
  );

  const leadsTo = {};
  for (const address of publicationOf(site.server).pages.keys())
    leadsTo[address] = (await owner.get(`/desk/site/for-page?address=${address}`)).headers.get("location");
  expect(leadsTo).toMatchObject({
    "/": "/desk/site/pages/home",
    "/fees": "/desk/site/fees",
    "/mr/about": "/desk/site/pages/about?language=mr",
    "/team/lead": "/desk/site/dentists",
    "/dental-ads": "/desk/site/offers",
    "/services/tmj-tmd-in-nagpur": "/desk/site/treatments/tmj-tmd-in-nagpur",
    "/blog/root-canal-treatment-cost-nagpur": "/desk/site/articles/root-canal-treatment-cost-nagpur",
  });
  for (const screen of new Set(Object.values(leadsTo).map((href) => href.replace(/\?.*/, ""))))
    expect((await owner.get(screen)).status, screen).toBe(200);
});

test("the owner's Edit link changes nothing that visitors are sent, and reception gets none", async () => {
  const { site, owner, page } = await ownedSite();
  const before = await page("/fees");
  const [cookie] = (await owner.get("/desk")).headers.getSetCookie();
  const own = await site.get("/fees", { cookie: cookie.split(";")[0] });
  expect(await own.text()).toContain('href="/desk/site/for-page?address=%2Ffees"');
  expect(own.headers.get("cache-control")).toContain("private");
  expect(await page("/fees")).toBe(before);
  expect(before).not.toContain("/desk");
  expect((await (await staffAt(site, "Asha")).get("/desk")).headers.getSetCookie()).toEqual([]);
});

test("a preview shows the real page and saves nothing; a save shows at once, and can be undone", async () => {
  const { open, page, content, read, send } = await ownedSite();
  const original = await content.read("fees.yaml");
  const form = (await open("fees")).set(PRICE, "3100 to 4200");
  expect((await form.send({ intent: "preview", language: "mr" })).html).toMatch(/lang="mr".*₹3,100.*₹4,200/s);
  expect([await content.read("fees.yaml"), (await read("history")).changes]).toEqual([original, []]);

  await form.save();
  expect(await page("/blog/root-canal-treatment-cost-nagpur")).toContain("₹3,100 to ₹4,200");
  expect(await form.send()).toMatchObject({ kind: "done", message: "The site already has this." });
  await (await open("fees")).set(["consultation"], "300").save();
  const [, first] = (await read("history")).changes;
  expect(first).toMatchObject({
    by: expect.stringContaining("Dr Rao"),
    lines: [
      { label: "Treatments · Root canal, front tooth · Price", before: "₹2,500 to ₹7,000", after: "3100 to 4200" },
    ],
  });
  expect(await send("history", { id: first.id })).toMatchObject({ kind: "done" });
  expect(await content.read("fees.yaml")).toBe(original.replace("\nconsultation:", "\nconsultation: 300"));
});

test("a problem stands at its field, or names the other screen, and nothing is saved", async () => {
  const { open, read } = await ownedSite();
  const branches = (await open("branches")).set(["branches", 1, "phone"], "12").set(["branches", 0, "name"], " ");
  expect((await branches.send()).problems).toMatchObject([
    { path: ["branches", 0, "name"], message: "Fill this in." },
    { path: ["branches", 1, "phone"], message: expect.stringContaining("too few digits") },
  ]);
  const about = (await open("pages/about")).set(["heading"], { hi: "{clinic.nmae}" });
  expect((await about.send()).problems).toMatchObject([{ path: ["heading"], language: "hi" }]);
  const { problems } = await (await open("articles/root-canal-treatment-cost-nagpur")).send({ intent: "delete" });
  expect(problems[0]).toMatchObject({ path: null, place: { href: expect.stringContaining("/desk/site/") } });
  expect((await read("history")).changes).toEqual([]);
});

test("a mistake that was made by hand elsewhere stops no save, and History takes it back", async () => {
  const { open, content, read, send, page } = await ownedSite();
  const original = await content.read("team.yaml");
  await content.edit("team.yaml", "  role:", "role: [");
  expect((await open("dentists")).props.unreadable[0]).toMatch(/^team.yaml, line/);
  await (await open("fees")).set(["consultation"], "300").save();
  expect(await page("/fees")).toContain("₹300");
  const [, byHand] = (await read("history")).changes;
  expect(byHand.by).toContain("Outside the editor");
  await send("history", { id: byHand.id });
  expect(await content.read("team.yaml")).toBe(original);
});

test("two editors, or an editor and a hand edit, never overwrite each other unseen", async () => {
  const { open, content } = await ownedSite();
  const [mine, theirs] = [await open("fees"), await open("fees")];
  await theirs.set(["consultation"], "300").set(PRICE, "1").save();
  const warning = await mine.set(PRICE, "2").send();
  expect(warning).toMatchObject({
    kind: "warned",
    problems: [{ path: PRICE, message: expect.stringContaining("“1”") }],
  });
  await content.edit("fees.yaml", "price: 1", "price: 3");
  const again = await mine.send({ token: warning.token });
  expect(again.problems[0].message).toContain("“3”");
  await mine.save({ token: again.token });
  expect(await content.read("fees.yaml")).toMatch(/consultation: 300.*price: 2\n/s);
});

test("two people's paragraphs are both kept, and a clash in a long text quotes the passage", async () => {
  const { open, content } = await ownedSite();
  const form = await open("pages/privacy");
  const body = form.values.fields.body.en;
  await content.write("pages/privacy.md", `${await content.read("pages/privacy.md")}\nBy hand.\n`);
  await form.set(["body"], `Mine. ${body}`).save();
  expect(await content.read("pages/privacy.md")).toMatch(/Mine\. .*By hand\./s);
  expect((await form.set(["body"], `Other. ${body}`).send()).problems[0].message).toContain("Mine.");
});

test("a change of hours names the visits that it would strand, before it is made", async () => {
  const { site, owner, open, content } = await ownedSite();
  await owner.act(await arrive(site), "book", AS_ASKED);
  const mornings = JSON.stringify([{ days: [0, 1, 2, 3, 4], weeks: [], spans: [{ from: 600, to: 780 }] }]);
  const form = (await open("branches")).set(["branches", 0, "hours"], mornings);
  const warning = await form.send();
  expect(warning.visits).toEqual([expect.stringMatching(/10 March.*6 PM.*Itwari/)]);
  expect(await content.read("clinic.yaml")).not.toContain("Mon-Fri");
  await form.save({ token: warning.token });
  expect((await owner.read("/desk/closures")).toMove).toHaveLength(1);
  await (await open("clinic")).set(["founded"], "1990").save();
});

test("a translation that falls behind is listed, and shows again once rewritten or vouched for", async () => {
  const { open, read, page } = await ownedSite();
  expect((await read("languages")).behind).toEqual([]);
  await (await open("pages/about")).set(["heading"], "All about us").save();
  expect(await page("/mr/about")).toContain("All about us (EN)");
  expect((await read("languages")).behind).toMatchObject([
    { title: "About page", language: "mr", outdated: 1, missing: 0 },
    { title: "About page", language: "hi", outdated: 1, missing: 0 },
  ]);
  await (await open("pages/about")).set(["heading"], { mr: "आमच्याबद्दल सर्व", checked: ["mr", "hi"] }).save();
  expect(await page("/mr/about")).toContain("आमच्याबद्दल सर्व");
  expect(await page("/hi/about")).not.toContain("(EN)");
  expect((await read("languages")).behind).toEqual([]);
  // The Marathi was typed first, and the English changed after it.
  await (await open("pages/about")).set(["heading"], { en: "Our story", mr: "आम्ही", behind: ["mr", "hi"] }).save();
  expect(await page("/mr/about")).toContain("Our story (EN)");
});

test("a new page takes its address from its title, once, and never another page's or one outside the folder", async () => {
  const { open, page, content, send, owner } = await ownedSite();
  const add = async (title, body = "<script>alert(1)</script>") =>
    (await open("pages-new")).set(["title"], title).set(["body"], body).send();
  expect(await add("../../Our Camps")).toMatchObject({ next: "/desk/site/pages/our-camps?said=saved" });
  expect(await page("/our-camps")).toContain("&lt;script&gt;alert(1)");
  expect(await add("../../Our Camps")).toMatchObject({ kind: "done", message: "The site already has this." });
  for (const title of ["Our camps", "About", "Desk", "../"])
    expect((await add(title, "Other")).problems, title).toContainEqual(expect.objectContaining({ path: ["title"] }));
  expect((await owner.get("/desk/site/pages/..%2Fclinic")).status).toBe(404);
  const stale = await open("pages/our-camps");
  await (await open("pages/our-camps")).set(["body"], "Newer").save();
  expect(await stale.send({ intent: "delete" })).toMatchObject({ kind: "refused" });
  expect(await (await open("pages/our-camps")).send({ intent: "delete" })).toMatchObject({ kind: "done" });
  expect(existsSync(join(content.folder, "pages/our-camps.md"))).toBe(false);
  expect(await send("pages/home", { intent: "delete" })).toBe(400);
  expect(await add("Long", "word ".repeat(210_000))).toMatchObject({
    problems: [{ message: expect.stringContaining("1 MB") }],
  });
});

test("a photo arrives in pieces, in any number of tries, and is public only once a page names it", async () => {
  const { site, send, open, read, page, content } = await ownedSite();
  const photo = await phonePhoto(800, 600);
  const piece = (offset, end, bytes = photo, more = {}) =>
    send("upload", {
      id: "a".repeat(32),
      name: "../../IMG 1.php",
      size: bytes.length,
      offset,
      piece: new Blob([bytes.subarray(offset, end)]),
      ...more,
    });
  expect([await piece(0, 100), await piece(0, 100), await piece(200, 300)]).toEqual(Array(3).fill({ received: 100 }));
  const { picture } = await piece(100);
  expect(picture.name).toMatch(/^photos\/img-1-\w{8}\.jpg$/);
  expect(readFileSync(join(content.folder, "pictures", picture.name))).toEqual(photo);
  expect((await site.get(new URL(picture.url, site.url).searchParams.get("src"))).status).toBe(404);
  expect((await read("photos")).unusedPhotos).toEqual([picture.name]);

  const gallery = (await open("photos")).set([0, "picture"], picture.name).set([0, "alt"], "The door");
  await gallery.save({ focus: JSON.stringify({ [picture.name]: "20% 70%" }) });
  expect(await page("/gallery")).toMatch(/img-1-.*object-position:20% 70%/s);
  expect(await send("delete-photo", { name: picture.name })).toMatchObject({ kind: "refused" });
  await (await open("photos")).set([0, "picture"], "logo.svg").save();
  expect(await send("delete-photo", { name: picture.name })).toMatchObject({ kind: "done" });
  await send("delete-photo", { name: "../clinic.yaml" });
  expect([
    site.server.content.problems().filter(({ file }) => file === "look.yaml"),
    await content.read("clinic.yaml"),
  ]).toEqual([[], expect.any(String)]);

  const drawing = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="alert(1)"/>');
  expect((await piece(0, undefined, drawing)).problem).toContain("is not a photo");
  expect((await piece(0, undefined, photo.subarray(0, photo.length - 600))).problem).toContain("damaged");
  expect((await piece(0, 100, photo, { size: 81 * 2 ** 20 })).problem).toContain("over 80 MB");
  expect((await piece(0, 100, photo, { id: "../clinic.db" })).problem).toContain("did not arrive");
  expect(await piece(0, undefined, Buffer.alloc(2 * 2 ** 20)).catch(() => 413)).toBe(413);
  expect(readdirSync(join(content.folder, "pictures/photos"))).toEqual([]);
});

async function servedIn(folder, env) {
  const server = await commandIn(folder, { env }).serve();
  await expect.poll(server.said).toContain("set-up?key=");
  const key = /set-up\?key=(\w+)/.exec(server.said())[1];
  const body = new URLSearchParams({ key, name: "Dr Rao", password: PASSWORD, again: PASSWORD });
  const response = await fetch(`${server.url}/desk/set-up`, { method: "POST", body, redirect: "manual" });
  return { ...server, ...editorAt(server.url, { cookie: response.headers.getSetCookie()[0].split(";")[0] }) };
}

test("the first save in an empty folder makes the clinic's own content, and leaves the bundled sample alone", async () => {
  const folder = scratchFolder();
  const bundled = await contentAt(SAMPLE_CONTENT).read("fees.yaml");
  const { open, url } = await servedIn(folder);
  await (await open("fees")).set(["consultation"], "300").save();
  expect(await contentAt(SAMPLE_CONTENT).read("fees.yaml")).toBe(bundled);
  expect(await contentAt(join(folder, "content")).read("fees.yaml")).toContain("consultation: 300");
  expect(await (await fetch(`${url}/fees`)).text()).toContain("₹300");
});

test("killed at any step of a save of three files, the site starts with all of it or none", async () => {
  const seen = [];
  for (const step of [1, 2, 3, 4]) {
    const folder = scratchFolder();
    const content = contentAt(join(folder, "content"), join(folder, "data"));
    cpSync(SAMPLE_CONTENT, content.folder, { recursive: true });
    const NODE_OPTIONS = `--import=${resolve("tests/support/kill-at-rename.js")}`;
    const { open } = await servedIn(folder, { NODE_OPTIONS, KILL_AT_RENAME: String(step), KILL_AT_PATH: "\\.saving" });
    const form = (await open("pages/about")).set(["heading"], { en: "New", mr: "New", hi: "New" });
    await expect(form.send()).rejects.toThrow();
    const { byLanguage } = await content.site();
    seen.push(Object.values(byLanguage).filter(({ pages }) => pages.about.heading === "New").length);
  }
  expect(seen).toEqual([0, 3, 3, 3]);
});
