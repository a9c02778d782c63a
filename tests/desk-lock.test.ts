import { beforeEach, expect, test } from "vitest";
import { DAY } from "~/domain/time";
import { axeFindings, hydrated, openPage, withBrowser } from "./support/browser";
import { AS_ASKED, arrive, current, PASSWORD, staffAt } from "./support/desk";
import { atSignIn, mainText, press, refresh, signInAgain } from "./support/desk-tab";
import { siteForTest } from "./support/site";

const newTab = withBrowser();
const NOTE = "Allergic to penicillin";

let site;
let asha;
let meera;
let page;
beforeEach(async () => {
  site = await siteForTest();
  asha = await staffAt(site);
  meera = await arrive(site);
  await asha.act(meera, "book", AS_ASKED);
  page = await newTab();
  await page.context().addCookies(asha.cookies);
});

async function typeNote() {
  await openPage(page, `${site.url}/desk/requests/${meera.id}`);
  await page.getByLabel("Note").fill(NOTE);
}

async function expectNothingPrivate() {
  const held = await page.evaluate(() =>
    JSON.stringify([
      location.href,
      document.documentElement.outerHTML,
      [...document.querySelectorAll("input, textarea")].map(({ value }) => value),
      { ...localStorage, ...sessionStorage },
    ]),
  );
  expect(held.match(new RegExp(`meera|${meera.phone.slice(-5)}|${meera.token}|penicillin`, "gi"))).toBeNull();
}

async function expectNoteBack() {
  await atSignIn(page);
  await expectNothingPrivate();
  await signInAgain(page);
  await mainText(page).toContain("Not saved yet");
  expect(await page.getByLabel("Note").inputValue()).toBe(NOTE);
  expect(current(site, meera).version).toBe(1);
}

test.each(
  Object.entries({
    "signing out": () => press(page, "Sign out"),
    "signing out in another tab": async () => {
      const other = await page.context().newPage();
      await openPage(other, `${site.url}/desk`);
      await press(other, "Sign out");
    },
    "a password change elsewhere": async () => {
      const elsewhere = await staffAt(site);
      const change = (from, password) => elsewhere.post("/desk/password", { current: from, password, again: password });
      await change(PASSWORD, "three other words");
      await change("three other words", PASSWORD);
      await refresh(page);
    },
    expiry: () => {
      site.now += 366 * DAY;
      return refresh(page);
    },
  }),
)("after %s the page holds nothing private, and the note comes back with the next sign-in", async (_way, end) => {
  await typeNote();
  await end();
  await expectNoteBack();
  expect((await asha.get("/desk")).status).toBe(303);
});

test("a sign-in that expires offline empties the page, and the note outlasts the wait", async () => {
  await typeNote();
  await page.context().setOffline(true);
  site.now += 366 * DAY;
  await page.clock.setFixedTime(site.now);
  await page.getByText("Page locked").waitFor();
  await expectNothingPrivate();
  expect(await axeFindings(page)).toEqual([]);
  await page.context().setOffline(false);
  await expectNoteBack();
});

test("signing out offline empties the page at once, and ends the sign-in once it can", async () => {
  await typeNote();
  await page.context().setOffline(true);
  await press(page, "Sign out");
  await mainText(page).toContain("you may still be signed in");
  await expectNothingPrivate();
  await page.context().setOffline(false);
  await atSignIn(page);
  expect((await asha.get("/desk")).status).toBe(303);
});

test("Back after signing out shows no patient, not even one who was searched for", async () => {
  for (const path of ["?search=meera", "/day?date=2027-03-10", "/closures"])
    await openPage(page, `${site.url}/desk${path}`);
  await press(page, "Sign out");
  for (const _page of ["day", "search"]) {
    await atSignIn(page);
    await page.goBack();
    await atSignIn(page);
    await expectNothingPrivate();
  }
});

test("a page from the back-forward cache is emptied before it is drawn, and comes back if still signed in", async () => {
  await typeNote();
  // Playwright turns that cache off, so the test sends the event that it would.
  const shown = await page.evaluate(() => {
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    return document.body.innerHTML;
  });
  expect(shown).not.toContain("Meera");
  await page.waitForURL("**/requests/*?draft=*");
  expect(await page.getByLabel("Note").inputValue()).toBe(NOTE);
});

test("a refused booking is kept with its hidden values; an untouched form and a password are not", async () => {
  const lockAndReturn = async () => {
    await page.context().clearCookies();
    await refresh(page);
    await signInAgain(page);
  };
  await openPage(page, `${site.url}/desk/password`);
  await page.getByLabel("Present password").fill(PASSWORD);
  await lockAndReturn();
  expect(page.url()).toBe(`${site.url}/desk/password`);

  await openPage(page, `${site.url}/desk/new`);
  await lockAndReturn();
  expect(page.url()).toBe(`${site.url}/desk/new`);

  const values = () => page.evaluate(() => [...new FormData(document.querySelector("main form"))]);
  await page.getByLabel("Patient's name").fill("Vijay Rao");
  await press(page, "Book this visit");
  await page.getByRole("link", { name: "Choose a branch." }).waitFor();
  await hydrated(page);
  const before = await values();
  await lockAndReturn();
  expect(await values()).toEqual(before);
});
