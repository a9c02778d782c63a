import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hydrated, openPage, withBrowser } from "./support/browser";
import { india, MORNING } from "./support/clock";
import { runExport } from "./support/export";
import { FORMS, fillIn, receiptId, send } from "./support/forms";
import { startProviders } from "./support/providers";
import { HOSTS, startHost } from "./support/static-hosts";

const newTab = withBrowser();
let providers;
let exported;
beforeAll(async () => {
  providers = await startProviders();
  exported = await runExport({ ...providers.env, SITE_URL: "https://clinic.example" });
});
afterAll(() => {
  exported.stop();
  providers.stop();
});

describe.each(Object.keys(HOSTS))("the export on %s", (name) => {
  let host;
  beforeAll(async () => {
    host = await startHost(name, exported.folder);
  });
  afterAll(() => host.stop());

  test("has each page of the sitemap at its own address", async () => {
    const sitemap = readFileSync(join(exported.folder, "sitemap.xml"), "utf8");
    for (const [, address, path] of sitemap.matchAll(/<loc>(https:\/\/clinic\.example(.*?))<\/loc>/g)) {
      const response = await fetch(host.url + path);
      expect(await response.text(), path).toContain(`<link rel="canonical" href="${address}"`);
      expect(response.redirected, path).toBe(!HOSTS[name].addsHtml && path !== "/");
    }
  });

  test("follows a short address, with its query and anchor", async () => {
    const page = await newTab();
    await page.goto(`${host.url}/services/invisalign?gclid=1#faq`, { waitUntil: "commit" });
    await expect.poll(() => page.url()).toMatch(/\/services\/invisalign-in-nagpur\/?\?gclid=1#faq$/);
    await hydrated(page);
  });

  test("follows a short address with scripts off", async () => {
    const page = await newTab({ javaScriptEnabled: false });
    await page.goto(`${host.url}/services/invisalign`, { waitUntil: "commit" });
    await expect.poll(() => page.url()).toContain("/services/invisalign-in-nagpur");
  });

  test("searches the blog", async () => {
    const page = await newTab();
    await openPage(page, `${host.url}/blog?search=xylophone`);
    await expect.poll(() => page.locator("main").textContent()).toContain("No blog posts found");
  });

  test("sends a form, and keeps its receipt on the thank-you page", async () => {
    const page = await newTab();
    await openPage(page, host.url + FORMS.quick.path);
    await fillIn(page, FORMS.quick.answers);
    await send(page);
    const id = await receiptId(page);
    await page.waitForURL(/\/thank-you/);
    expect(await receiptId(page)).toBe(id);
    expect(JSON.stringify(providers.calls.at(-1).body)).toContain(id);
  });

  test("keeps a receipt through a reload of its form", async () => {
    const page = await newTab();
    await openPage(page, host.url + FORMS.family.path);
    await fillIn(page, FORMS.family.answers);
    await send(page);
    const id = await receiptId(page);
    await page.reload({ waitUntil: "commit" });
    await page.waitForURL(/\/thank-you/);
    expect(await receiptId(page)).toBe(id);
  });

  test("says that the clinic is open by the host's clock, not the phone's", async () => {
    host.clock.now = india("2027-03-02T19:30");
    const page = await newTab({ now: india("2027-03-03T02:30") });
    await openPage(page, `${host.url}/emergency`);
    await expect.poll(() => page.locator("h1 + div").innerText()).toMatch(/^Open now/);
    host.clock.now = MORNING;
  });

  test("has the polyfills and the licences, and sends headers if it reads them", async () => {
    const home = await fetch(host.url);
    const [, polyfills] = /data-polyfills="(.*?)"/.exec(await home.text());
    const script = await fetch(host.url + polyfills);
    expect(script.status).toBe(200);
    expect(script.headers.get("cache-control").includes("immutable")).toBe(Boolean(HOSTS[name].readsRules));
    expect(home.headers.has("content-security-policy")).toBe(Boolean(HOSTS[name].readsRules));
    expect(await (await fetch(`${host.url}/licences.txt`)).text()).toMatch(/Meta Platforms.*SIL OPEN FONT LICENSE/s);
  });
});
