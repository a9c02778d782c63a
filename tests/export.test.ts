import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { SAMPLE_CONTENT } from "~/config/settings";
import { writeExport } from "~/site/export/folder.server";
import { publicationOf } from "~/site/rendering/publication.server";
import { addClosure } from "~/store/closures";
import { exportTo, runExport } from "./support/export";
import { FORMS } from "./support/forms";
import { startProviders } from "./support/providers";
import { runSite } from "./support/site";
import { scratchFolder } from "./support/store";

const read = (folder, file) => readFileSync(join(folder, file), "utf8");
const filesOf = (texts) => new Map(Object.entries(texts).map(([path, text]) => [path, () => text]));

const manifest = JSON.parse(readFileSync("build/client/.vite/manifest.json", "utf8"));

test("the export has every page and file that the server has, and nothing private", async () => {
  const [site, providers] = await Promise.all([runSite(), startProviders()]);
  providers.stop();
  await site.post(FORMS.quick.path, FORMS.quick.answers);
  const [{ token, id }] = site.stored();
  const days = { firstDay: "2027-03-02", lastDay: "2027-03-03", hours: null, branch: null };
  addClosure(site.server.db, { ...days, reason: "Painting the walls", who: "Sunita", at: 0 });
  const exported = await runExport({
    ...providers.env,
    DATA_DIR: site.settings.dataDir,
    SITE_URL: "https://clinic.example",
    SMTP_URL: "smtp://desk:mail-password@127.0.0.1:1",
  });
  onTestFinished(() => Promise.all([site.stop(), exported.stop()]));
  const { pages, redirects } = publicationOf(site.server);

  const needed = new Set(["/sitemap.xml", "/robots.txt"]);
  for (const address of pages.keys()) {
    const response = await fetch(exported.url + address, { redirect: "manual" });
    expect(response.status, address).toBe(200);
    const html = await response.text();
    for (const [file] of html.matchAll(/\/(?:assets|pictures)\/[\w./-]+\.\w+/g)) needed.add(file);
  }
  expect([...needed].filter((file) => !existsSync(join(exported.folder, file)))).toEqual([]);

  expect(read(exported.folder, "_redirects").trimEnd().split("\n")).toEqual([
    ...[...redirects].map(([from, to]) => `${from} ${to} 301`),
    "/mr/* /mr/404.html 404",
    "/hi/* /hi/404.html 404",
  ]);
  expect(read(exported.folder, "_headers")).toContain(`connect-src 'self' ${providers.formspree.origin}`);
  expect(read(exported.folder, "book-appointment.html")).toContain("Painting the walls");
  expect(read(exported.folder, "404.html")).toContain("We cannot find that page");

  const files = readdirSync(exported.folder, { recursive: true, withFileTypes: true }).filter((one) => one.isFile());
  const secret = new RegExp(`private-key|mail-password|Deshmukh|Sunita|${token}|${id}`);
  expect(files.filter(({ parentPath, name }) => secret.test(read(parentPath, name)))).toEqual([]);
  const deskFiles = Object.entries(manifest).flatMap(([source, { file }]) => (source.includes("desk") ? file : []));
  expect(
    ["desk.html", "desk", "visit", ...deskFiles].filter((file) => existsSync(join(exported.folder, file))),
  ).toEqual([]);
  expect(exported.told).toContain("SMTP needs a server");
});

test("a folder that export did not write is left alone", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "index.html"), "My old site");
  await expect(exportTo(folder)).rejects.toThrow("holds files that export did not write");
  await expect(exportTo(join(folder, "index.html"))).rejects.toThrow(/^Cannot write to /);
  await expect(exportTo(join(SAMPLE_CONTENT, "public"))).rejects.toThrow("is in the content folder");
  expect(readdirSync(folder)).toEqual(["index.html"]);
  expect(read(folder, "index.html")).toBe("My old site");
});

test("exporting again removes pages that have gone, and keeps what the owner added", async () => {
  const folder = scratchFolder();
  await writeExport(folder, filesOf({ "/index.html": "Old", "/blog/gone.html": "Gone" }));
  writeFileSync(join(folder, "CNAME"), "clinic.example");
  await writeExport(folder, filesOf({ "/index.html": "New" }));
  expect(readdirSync(folder).sort()).toEqual([".dental-site-export", "CNAME", "index.html"]);
  expect(read(folder, "index.html")).toBe("New");

  await expect(writeExport(folder, filesOf({ "/CNAME": "Other" }))).rejects.toThrow("is in the way");
  expect(read(folder, "CNAME")).toBe("clinic.example");
});

test("an export that fails halfway leaves the last one whole", async () => {
  const folder = scratchFolder();
  await writeExport(folder, filesOf({ "/index.html": "Old" }));
  const failing = filesOf({ "/index.html": "New" }).set("/photo.webp", () => Promise.reject(new Error("Unreadable")));
  await expect(writeExport(folder, failing)).rejects.toThrow("Unreadable");
  expect(readdirSync(folder).sort()).toEqual([".dental-site-export", "index.html"]);
  expect(read(folder, "index.html")).toBe("Old");
});

test("an edited record cannot remove anything outside the folder", async () => {
  const parent = scratchFolder();
  mkdirSync(join(parent, "public"));
  writeFileSync(join(parent, "notes.txt"), "Mine");
  writeFileSync(join(parent, "public/.dental-site-export"), "../notes.txt\r\n");
  await writeExport(join(parent, "public"), filesOf({ "/index.html": "New" }));
  expect(read(parent, "notes.txt")).toBe("Mine");
});
