// The owner on her phone, with no terminal after the start.
import { expect, onTestFinished, test } from "vitest";
import { SAMPLE_CONTENT } from "~/config/settings";
import { axeFindings, hydrated, openPage, scrollsSideways, withBrowser } from "./support/browser";
import { commandIn } from "./support/command";
import { phonePhoto } from "./support/content";
import { PASSWORD } from "./support/desk";
import { atSignIn } from "./support/desk-tab";
import { ownedSite } from "./support/editor";
import { fillIn } from "./support/forms";
import { startMailServer } from "./support/mail-server";
import { scratchFolder } from "./support/store";

const newTab = withBrowser();

/** Counts what a person does. Choosing from a list takes two taps. */
function counting(page) {
  const count = { taps: 0, screens: 0 };
  page.on("framenavigated", (frame) => frame === page.mainFrame() && count.screens++);
  const control = (name) => page.getByRole("button", { name }).or(page.getByRole("link", { name })).first();
  const tap = async (target) => {
    count.taps++;
    await (target.click ? target : control(target)).click();
  };
  return {
    count,
    tap,
    async go(name) {
      await Promise.all([page.waitForEvent("load"), tap(name)]);
      await hydrated(page);
    },
    async type(label, text) {
      const field = page.getByRole("textbox", { name: label }).first();
      await tap(field);
      await field.fill(text);
    },
    async choose(select, label) {
      count.taps += 2;
      await select.selectOption({ label });
    },
    async save() {
      await tap(/^Save$/);
      await page.getByRole("status").getByText("Saved.").waitFor();
    },
  };
}

async function expectUsable(page) {
  expect([await axeFindings(page), await scrollsSideways(page)], page.url()).toEqual([[], false]);
}

async function ownersTab(site, owner, path, options) {
  const page = await newTab(options);
  await page.context().addCookies(owner.cookies);
  await openPage(page, site.url + path);
  return page;
}

test("an empty install becomes the Pune clinic, with a photo, an article and Marathi, and is ready to launch", {
  timeout: 240_000,
}, async () => {
  const folder = scratchFolder();
  const inbox = await startMailServer();
  onTestFinished(inbox.stop);
  const command = commandIn(folder, { env: { SITE_URL: "http://localhost", CONTENT_DIR: SAMPLE_CONTENT } });
  const server = await command.serve();
  await expect.poll(server.said).toContain("set-up?key=");
  const page = await newTab({ now: null });
  const { count, tap, go, type, choose, save } = counting(page);
  await openPage(page, server.url + /\/desk\/set-up\?key=\w+/.exec(server.said())[0]);
  await fillIn(page, { name: "Dr Rao", password: PASSWORD, again: PASSWORD });
  count.taps += 3;
  await go("Open the front desk");

  await type("Name of the clinic", "Sample Smiles");
  await type("Phone number", "020 2500");
  await type("E-mail address", "desk@smiles.test");
  await type("City", "Pune");
  await type("Opening year", "2015");
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByText("too few digits").waitFor();
  await expectUsable(page);
  await page.getByLabel("Phone number").fill("020 2500 0001");
  await tap("Next");
  await page.getByText("Step 2").waitFor();
  await type("Name", "Kothrud");
  await type("Address", "#12, Sample Road, Pune 411038");
  await choose(page.getByLabel("Closes").first(), "1:30 PM");
  await expectUsable(page);
  await tap("Next");
  await page.getByText("Step 3").waitFor();
  await type("Name", "Dr Sample Rao");
  await type("Qualifications", "BDS");
  await tap("Next");
  await tap(page.getByLabel("Dental implants", { exact: true }));
  await go("Make my site");
  await expectUsable(page);

  await page.getByRole("button", { name: "See it in place" }).first().click();
  await page.frameLocator("iframe").locator("[style*=outline]").waitFor();
  await page.getByRole("button", { name: "Back" }).click();
  await tap(/^Keep: You have a play corner/);
  await page.getByText("decided on").waitFor();
  await tap(/^Remove all/);
  for (const box of await page.getByRole("checkbox").all()) {
    await tap(box);
    await expect.poll(() => box.isChecked()).toBe(true);
  }
  await go("Mail");
  await go("Another provider");
  await fillIn(page, { host: "127.0.0.1", port: String(inbox.port), from: "desk@smiles.test" });
  count.taps += 3;
  await go("Save the settings");

  await go(/^Site$/);
  await expectUsable(page);
  await go("Photos");
  count.taps += 2;
  const photos = [await phonePhoto(900, 600), await phonePhoto(800, 600)];
  await page
    .getByLabel("Add photos")
    .setInputFiles(photos.map((buffer) => ({ name: "image.jpg", mimeType: "image/jpeg", buffer })));
  const points = page.getByRole("button", { name: /^Focal point/ });
  await expect.poll(() => points.count()).toBe(2);
  await points.first().click({ position: { x: 20, y: 20 } });
  count.taps += 3;
  for (const box of await page.getByRole("textbox", { name: "Description of the picture" }).all())
    await box.fill("Our front door");
  await expectUsable(page);
  await save();

  await go(/^Site$/);
  await go("Articles");
  await go("Add an article");
  await type("Title", "Teeth in the monsoon");
  await type("Summary", "Three habits.");
  await type(/^Article/, "Rinse after every cup of chai.");
  await type("Category", "Preventive Care");
  await expectUsable(page);
  await tap("Preview");
  await page.frameLocator("iframe").getByText("Rinse after every cup").waitFor();
  await go(page.getByRole("dialog").getByRole("button", { name: "Save" }));

  await go(/^Site$/);
  await go("Languages");
  await tap(page.getByRole("checkbox", { name: "मराठी" }));
  await save();
  await go(/^Site$/);
  await go("Sample claims and launch");
  expect(await page.getByRole("status").first().textContent()).toBe("Your site is ready to launch");
  // The owner's guide quotes these.
  expect(count).toEqual({ taps: 59, screens: 19 });

  const text = async (path) => (await (await fetch(server.url + path)).text()).replace(/<style>.*?<\/style>/s, "");
  expect(await text("/mr/clinics")).toMatch(/#12, Sample Road.*1:30/s);
  expect(await text("/gallery")).toMatch(/Our front door/);
  expect(await text("/blog/teeth-in-the-monsoon")).toContain("Rinse after every cup");
  expect(await text("/services")).not.toMatch(/Nagpur|Invisalign|dental-implants-in/);
  const checked = await commandIn(folder, { env: { SITE_URL: "http://localhost" } }).run("check", "--launch");
  expect(checked).toEqual({ code: 0, said: expect.stringContaining("ready to launch") });
});

test("a price changes in four taps from the public page", async () => {
  const { site, owner, page: html } = await ownedSite();
  const page = await ownersTab(site, owner, "/desk");
  await openPage(page, `${site.url}/fees`);
  const { count, go, tap, type, save } = counting(page);
  await go("Edit this page");
  await tap("Root canal, front tooth");
  await type("Price", "3000 to 6000");
  await save();
  expect([count.taps, await html("/fees")]).toEqual([4, expect.stringContaining("₹3,000 to ₹6,000")]);
});

test("typing outlasts a cut network, a reload and an ended sign-in", async () => {
  const { site, owner, page: html } = await ownedSite();
  const page = await ownersTab(site, owner, "/desk/site/fees");
  const fee = page.getByLabel("Consultation fee");
  await fee.fill("350");
  await page.context().setOffline(true);
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("may not have been saved").waitFor();
  await page.context().setOffline(false);
  const other = await page.context().newPage();
  await openPage(other, page.url());
  await other.getByLabel("Consultation fee").fill("999");
  await other.close();
  await page.reload();
  await expect.poll(() => fee.inputValue()).toBe("350");

  await owner.post("/desk/sign-out", {});
  await page.getByRole("button", { name: "Save" }).click();
  await atSignIn(page);
  await fillIn(page, { name: "Dr Rao", password: PASSWORD });
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect.poll(() => fee.inputValue()).toBe("350");
  await counting(page).save();
  expect(await html("/fees")).toContain("₹350");
  await page.reload();
  await hydrated(page);
  expect(await page.getByText("What you typed earlier").count()).toBe(0);
});

test("with every part unfolded, each kind of screen passes axe, fits a phone and saves no change", async () => {
  const { site, owner } = await ownedSite();
  const page = await ownersTab(site, owner, "/desk/site/history");
  await expectUsable(page);
  for (const screen of ["clinic", "forms", "look", "treatments/tmj-tmd-in-nagpur?language=mr", "pages/privacy"]) {
    await openPage(page, `${site.url}/desk/site/${screen}`);
    const folded = page.locator("main [aria-expanded=false]:not([role=toolbar] *)");
    while ((await folded.count()) > 0) await folded.evaluateAll((all) => all.map((one) => one.click()));
    await expectUsable(page);
    await page.getByRole("button", { name: "Save" }).click();
    await page.getByText("The site already has this.").waitFor();
  }
});
