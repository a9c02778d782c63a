import { expect, onTestFinished, test } from "vitest";
import { axeFindings, hydrated, openPage, scrollsSideways, withBrowser } from "./support/browser";
import { PASSWORD, staffAt } from "./support/desk";
import { mainText, press } from "./support/desk-tab";
import { fillIn } from "./support/forms";
import { startMailServer } from "./support/mail-server";
import { siteForTest } from "./support/site";

const newTab = withBrowser();

async function ownerAt(path) {
  const site = await siteForTest();
  const page = await newTab();
  await page.context().addCookies((await staffAt(site)).cookies);
  await openPage(page, site.url + path);
  return page;
}

async function shows(page, text) {
  await mainText(page).toContain(text);
  await hydrated(page);
  expect([await axeFindings(page), await scrollsSideways(page)]).toEqual([[], false]);
}

test("on a phone, an owner adds a person, changes their role and removes them", async () => {
  const page = await ownerAt("/desk/site/staff");
  await fillIn(page, { name: "Ravi", password: PASSWORD, again: PASSWORD });
  await press(page, "Add the account");
  await shows(page, "The account is made");
  await page.getByRole("link", { name: "Ravi Reception" }).click();
  await shows(page, "Set a new password");
  await page.getByRole("radio", { name: /^Owner/ }).check();
  await press(page, "Save the role");
  await page.getByRole("link", { name: "Ravi Owner" }).click();
  await page.getByRole("link", { name: "Remove this account" }).click();
  await shows(page, "Remove Ravi?");
  await press(page, "Remove the account");
  await shows(page, "The account is removed");
});

test("on a phone, an owner sets up mail, and each tap of the test button sends one test", async () => {
  const inbox = await startMailServer();
  onTestFinished(inbox.stop);
  const page = await ownerAt("/desk/site/mail");
  await shows(page, "2-Step Verification");
  await page.getByRole("link", { name: "Another provider" }).click();
  await shows(page, "outgoing server");
  await fillIn(page, { host: "127.0.0.1", port: String(inbox.port), from: "desk@example.com" });
  await press(page, "Save the settings");
  await shows(page, "Mail is switched on");
  await press(page, "Send a test");
  await shows(page, "The mail server took the test");
  inbox.answer = () => Promise.reject(new Error("Not now"));
  await press(page, "Send a test");
  await shows(page, "The test failed");
  expect([inbox.arriving, inbox.mails.length]).toEqual([2, 1]);
  await page.getByText("Switch mail off").click();
  await press(page, "Switch off and forget");
  await shows(page, "Mail is off.");
});
