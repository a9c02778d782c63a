import { describe, expect, test } from "vitest";
import { holdScripts, hydrated, openPage, withBrowser } from "./support/browser";
import { india, MORNING } from "./support/clock";
import { ASHA, answersOn, expectRefusals, FORMS, fillIn, formFiller, receiptId, send } from "./support/forms";
import { siteForFile } from "./support/site";

const { exact, family, quick, contact } = FORMS;
const WISDOM = "wisdom-tooth-removal-in-nagpur";
const HOUR = 3_600_000;
const newTab = withBrowser();
const newCachingTab = withBrowser({ ignoreDefaultArgs: ["--disable-back-forward-cache"] });
const site = await siteForFile();

const expectAnswers = (page, answers) => expect.poll(() => answersOn(page)).toMatchObject(answers);

const filled = formFiller(newTab, site);

async function follow(page, name) {
  const link = page.getByRole("link", { name }).first();
  const to = new URL(await link.getAttribute("href"), page.url());
  await link.click();
  await page.waitForURL(to.href);
  await hydrated(page);
}

// Playwright starts Chromium without the back-forward cache.
describe("Back", () => {
  const SUNDAY = { branch: "", date: "2027-03-07", timeSlot: "1:00 PM" };

  test.each([
    [exact, SUNDAY, { time: 13 * 60 }],
    [exact, { timeSlot: "6:00 PM" }, { time: 18 * 60 }],
    [family, {}, { ...family.stored, ...ASHA }],
  ])("sends what was chosen, even before scripts return (%#)", async (form, answers, stored) => {
    const page = await filled(form, answers);
    await follow(page, "Privacy Policy");
    await holdScripts(page);
    await page.goBack({ waitUntil: "domcontentloaded" });
    await expectAnswers(page, { email: form.answers.email, ...answers });
    await send(page);
    await receiptId(page);
    expect(site.stored()).toMatchObject([stored]);
  });

  test.each([exact, family, quick, contact])("and a reload keep every answer on $path", async (form) => {
    const page = await filled(form);
    const before = await answersOn(page);
    await follow(page, "Privacy Policy");
    for (const move of ["goBack", "reload"]) {
      await page[move]();
      await hydrated(page);
      await expectAnswers(page, { ...before, key: expect.any(String) });
    }
  });

  test.each([
    ["a fresh form", []],
    ["a form that was refused twice", ["1", "2"]],
  ])("finds %s after the network is cut at Send, with scripts off", async (_, badPhones) => {
    const page = await filled(exact, {}, { javaScriptEnabled: false });
    for (const phone of badPhones) {
      await fillIn(page, { ...exact.answers, phone });
      await Promise.all([page.waitForEvent("load"), send(page)]);
    }
    await fillIn(page, exact.answers);
    // Chromium copies a form's state into its history a second after a change. No person is quicker than that.
    await page.waitForTimeout(1500);
    await page.context().setOffline(true);
    await Promise.all([page.waitForEvent("load"), send(page)]);
    await page.goBack();
    await expectAnswers(page, exact.answers);
    await page.context().setOffline(false);
    await send(page);
    expect(await receiptId(page)).toBe(site.stored()[0].id);
  });
});

describe.each([
  ["without", newTab],
  ["with", newCachingTab],
])("Back to an older form, %s the back-forward cache,", (_, openTab) => {
  async function begin(query = "") {
    const page = await openTab();
    await openPage(page, site.url + quick.path + query);
    await fillIn(page, { ...quick.answers, message: "Private" });
    await page.evaluate(() => Object.assign(window, { isCached: true }));
    return page;
  }

  /** Playwright loses track of a page from that cache, so this reads it through the browser's own protocol. */
  async function goBack(page) {
    const session = await page.context().newCDPSession(page);
    const run = async (expression) =>
      (await session.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
    await run("setTimeout(() => history.back(), 100)");
    const isReady = `location.pathname === "${quick.path}" && "hydrated" in document.documentElement.dataset`;
    await expect.poll(() => run(isReady)).toBe(true);
    expect(await run("window.isCached === true")).toBe(openTab === newCachingTab);
    return run;
  }
  const ANSWERS = 'Object.fromEntries(new FormData(document.querySelector("main form")))';

  test("shows the receipt of answers that another form has sent, and forgets them", async () => {
    const page = await begin();
    await follow(page, "Book for someone else");
    await fillIn(page, family.answers);
    await send(page);
    const id = await receiptId(page);
    const run = await goBack(page);
    await expect.poll(() => run('document.querySelector("main").textContent')).toContain(id);
    expect(await run("sessionStorage.draft")).toBeUndefined();
    await run('document.querySelector("[aria-labelledby=receipt] button").click()');
    await expect.poll(() => run(ANSWERS)).toMatchObject({ name: "", email: "", message: "" });
  });

  test("takes the newest answers, and leaves the draft as it was", async () => {
    const page = await begin();
    await follow(page, "Choose an exact day and time");
    await fillIn(page, { fullName: "Asha Kale", date: "2027-03-07", timeSlot: "1:00 PM", message: "" });
    const draft = await page.evaluate(() => sessionStorage.draft);
    const run = await goBack(page);
    await expect.poll(() => run(ANSWERS)).toMatchObject({ name: "Asha Kale", message: "" });
    expect(await run("sessionStorage.draft")).toBe(draft);
  });
});

test("Back keeps a treatment that she chose in place of her link's", async () => {
  const page = await newTab();
  await openPage(page, `${site.url}${quick.path}?service=${WISDOM}`);
  await fillIn(page, { treatment: "braces" });
  await follow(page, "Choose an exact day and time");
  const { treatmentType } = await answersOn(page);
  expect(treatmentType).toMatch(/braces/);
  await follow(page, "Privacy Policy");
  await page.goBack();
  await hydrated(page);
  await expectAnswers(page, { treatmentType });
});

test("what she types after Back, before scripts return, is newer than the draft", async () => {
  const page = await filled(quick);
  await follow(page, "Privacy Policy");
  const release = await holdScripts(page);
  await page.goBack({ waitUntil: "domcontentloaded" });
  await expectAnswers(page, { name: ASHA.name });
  await fillIn(page, { name: "Asha Kale", timeSlot: "evening" });
  release();
  await hydrated(page);
  await follow(page, "Book for someone else");
  await expectAnswers(page, { bookingPersonName: "Asha Kale", timeSlot: "evening", email: quick.answers.email });
});

test("with scripts off, Send, Back and Send again make one request", async () => {
  const page = await newTab({ javaScriptEnabled: false });
  await page.goto(site.url + quick.path);
  await fillIn(page, quick.answers);
  await send(page);
  const id = await receiptId(page);
  await page.goBack();
  await send(page);
  expect(await receiptId(page)).toBe(id);
});

describe("a page that something else has altered", () => {
  const mayFail = /React error #418|removeChild|insertBefore/;

  test.each([exact, family, quick, contact])("keeps what was typed on $path before its scripts", async (form) => {
    const page = await newTab({ mayFail });
    const release = await holdScripts(page);
    await page.goto(site.url + form.path, { waitUntil: "domcontentloaded" });
    await fillIn(page, { ...form.answers, message: "Nervous" });
    await page.locator("[name=email]").evaluate((input) => input.before(document.createElement("div")));
    const typedInto = await page.locator("main form").elementHandle();
    release();
    await hydrated(page);
    expect(await typedInto.evaluate((old) => old.isConnected)).toBe(false);
    await expectAnswers(page, { ...form.answers, message: "Nervous" });
    expect(await page.evaluate(() => document.activeElement.name)).toBe("message");
    await send(page);
    await receiptId(page);
    expect(site.stored()).toMatchObject([{ ...form.stored, message: "Nervous" }]);
  });

  test("is built again with its answers when React later trips over the change", async () => {
    const page = await filled(quick, { phone: "1" }, { mayFail });
    await send(page);
    await page.locator("#field-phone-error").evaluate((message) => document.body.append(message));
    const typedInto = await page.locator("main form").elementHandle();
    await fillIn(page, { phone: quick.answers.phone });
    await expect.poll(() => typedInto.evaluate((old) => old.isConnected)).toBe(false);
    await expectAnswers(page, quick.answers);
    await send(page);
    expect(await receiptId(page)).toBe(site.stored()[0].id);
  });
});

describe("switching", () => {
  test("the answers follow through every form and language, and never through the address", async () => {
    const page = await newTab();
    const addresses = [];
    page.on("request", (request) => addresses.push(request.url()));
    await openPage(page, `${site.url}${exact.path}?service=${WISDOM}`);
    await fillIn(page, { ...exact.answers, treatmentType: "filling", message: "Diabetic" });
    const shared = { email: exact.answers.email, branch: "itwari", message: "Diabetic" };

    await follow(page, "Book for someone else");
    await expectAnswers(page, {
      ...shared,
      bookingPersonName: ASHA.name,
      bookingPersonPhone: ASHA.phone,
      date: "2027-03-10",
      timeSlot: "evening",
      treatments: ["filling"],
    });
    await fillIn(page, { urgent: "yes" });
    await follow(page, "Quick request");
    await expectAnswers(page, { ...shared, name: ASHA.name, treatment: "filling", timeSlot: "evening" });
    await follow(page, "Choose an exact day and time");
    await follow(page, "मराठी");
    await expectAnswers(page, { ...shared, date: "2027-03-10", timeSlot: "7:00 PM", treatmentType: "filling" });
    await send(page);
    await receiptId(page);
    expect(site.stored()).toMatchObject([
      { ...ASHA, ...exact.stored, treatments: ["filling"], urgent: true, language: "mr", service: WISDOM },
    ]);
    expect(addresses.join()).not.toMatch(/asha|9000000001|filling|itwari|diabetic/i);
  });

  test("a Book link chooses afresh, and keeps her other answers", async () => {
    const page = await filled(quick, { message: "Diabetic" });
    await openPage(page, `${site.url}${quick.path}?service=${WISDOM}&plan=Advanced+Dental+Health+Plan`);
    await expectAnswers(page, { name: ASHA.name, treatment: WISDOM, message: "Advanced Dental Health Plan\nDiabetic" });
  });

  test("the next person finds nothing after a send, in another tab, or an hour later", async () => {
    const page = await filled(family);
    const other = await page.context().newPage();
    await openPage(other, site.url + family.path);
    expect((await answersOn(other)).patientName).toBe("");

    await send(page);
    await receiptId(page);
    await openPage(page, site.url + quick.path);
    expect((await answersOn(page)).email).toBe("");

    await fillIn(page, quick.answers);
    await page.clock.setFixedTime(MORNING + HOUR + 1);
    await openPage(page, site.url + exact.path);
    expect((await answersOn(page)).email).toBe("");
  });

  test("the hour runs from the last edit, whatever pages are opened", async () => {
    const page = await filled(quick);
    await page.clock.setFixedTime(MORNING + HOUR - 1);
    await openPage(page, `${site.url}${exact.path}?service=${WISDOM}`);
    await expectAnswers(page, { fullName: ASHA.name });
    await page.clock.setFixedTime(MORNING + HOUR + 1);
    await openPage(page, site.url + family.path);
    expect((await answersOn(page)).email).toBe("");
  });

  test("sending a message leaves an unsent booking", async () => {
    const page = await filled(quick, { message: "Diabetic" });
    await openPage(page, site.url + contact.path);
    await expectAnswers(page, { name: ASHA.name, message: "" });
    await fillIn(page, { ...contact.answers, phone: "" });
    await send(page);
    await receiptId(page);
    await openPage(page, site.url + quick.path);
    await expectAnswers(page, { ...quick.answers, message: "Diabetic" });
  });

  test("with storage blocked a form still sends", async () => {
    const page = await newTab();
    await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { get: () => JSON.parse("") }));
    await openPage(page, site.url + quick.path);
    await fillIn(page, quick.answers);
    await send(page);
    expect(await receiptId(page)).toBe(site.stored()[0].id);
  });
});

describe("the receipt", () => {
  test.each([family, quick, contact])("of $path outlasts a reload", async (form) => {
    const page = await filled(form);
    await send(page);
    const id = await receiptId(page);
    await page.keyboard.press("Shift");
    await page.reload({ waitUntil: "commit" });
    await page.waitForURL(/thank-you|sent/);
    expect(await receiptId(page)).toBe(id);
    expect(await page.locator("main").textContent()).toContain(ASHA.email);
  });

  test.each([contact, family])("stays with its tab when another tab sends $path", async (form) => {
    const page = await filled(quick);
    await send(page);
    const id = await receiptId(page);
    await page.waitForURL(/thank-you/);
    const other = await page.context().newPage();
    await openPage(other, site.url + form.path);
    await fillIn(other, form.answers);
    await send(other);
    await receiptId(other);
    await page.reload();
    await hydrated(page);
    await expect.poll(() => receiptId(page)).toBe(id);
  });

  test("of a form sent before its scripts came replaces the tab's last, and ends the draft", async () => {
    const page = await filled(family);
    await send(page);
    const first = await receiptId(page);
    await openPage(page, site.url + quick.path);
    await fillIn(page, quick.answers);
    await page.locator("main form").evaluate((form) => form.submit());
    await page.waitForURL(/thank-you/);
    await hydrated(page);
    await page.reload();
    await hydrated(page);
    expect(await receiptId(page)).not.toBe(first);
    expect(await page.evaluate(() => sessionStorage.draft)).toBeUndefined();
  });

  test("is not dismissed by the second half of a double tap", async () => {
    const page = await filled(family);
    await page.evaluate(() => {
      const tap = (button) => button.dispatchEvent(events.shift());
      // Both are made now, so their times are close however long the send takes.
      const events = [1, 2].map((detail) => new MouseEvent("click", { detail, bubbles: true, cancelable: true }));
      window.tap = tap;
      tap(document.querySelector("button[type=submit]"));
    });
    const id = await receiptId(page);
    const another = page.getByRole("button", { name: "Book Another Appointment" });
    await another.evaluate((button) => window.tap(button));
    expect(await receiptId(page)).toBe(id);
    await another.click();
    await expectAnswers(page, { patientName: "" });
  });

  test("takes away the red toast of a try that failed", async () => {
    const page = await filled(family);
    await page.context().setOffline(true);
    await send(page);
    await page.locator("[data-tone=bad]").waitFor();
    await page.context().setOffline(false);
    await send(page);
    await page.locator("[data-tone=good]").waitFor();
    expect(await page.locator("[data-tone=bad]").count()).toBe(0);
  });
});

test("a mistyped e-mail gets a hint that one tap takes up, and without scripts a line on the receipt", async () => {
  const page = await filled(quick, { email: "asha@gmail.con" });
  await page.getByRole("button", { name: "Did you mean asha@gmail.com?" }).click();
  await expectAnswers(page, { email: "asha@gmail.com" });

  const plain = await filled(quick, { email: "\u200Basha@gmail.con\u200B" }, { javaScriptEnabled: false });
  await send(plain);
  await receiptId(plain);
  expect(await plain.locator("main").textContent()).toMatch(/asha@gmail\.con.*If you meant asha@gmail\.com/);
});

test.each(["2028-03-01T09:00", "2027-03-01T20:00"])("a phone whose clock says %s can book for today", async (time) => {
  const page = await filled(exact, { date: "2027-03-01", timeSlot: "11:00 AM" }, { now: india(time) });
  await send(page);
  expect(await receiptId(page)).toBe(site.stored()[0].id);
});

test.each(["mr", "hi"])("the contact form in %s words its own errors", async (language) => {
  const { validation } = await import(`~/i18n/${language}/forms.ts`);
  const page = await newTab();
  await openPage(page, `${site.url}/${language}/contact`);
  await send(page);
  await expectRefusals(page, [validation.nameRequired, validation.emailInvalid, validation.messageRequired]);
});

test("with scripts off the only button on a form is Send", async () => {
  const page = await filled(exact, {}, { javaScriptEnabled: false });
  expect(await page.locator("main form button").allTextContents()).toEqual(["Request Appointment"]);
});

test.each([exact, family, quick])("at 380 px $path shows two fields on its first screen", async ({ path }) => {
  const page = await newTab({ viewport: { width: 380, height: 640 } });
  await openPage(page, site.url + path);
  const second = await page.locator("main form input").nth(1).boundingBox();
  expect(second.y + second.height).toBeLessThan(640);
  const help = await page.getByRole("link", { name: "First aid and 112" }).boundingBox();
  expect(help.y).toBeLessThan(second.y);
  expect(await page.title()).toMatch(path === quick.path ? /^Request an Appointment/ : /^Book an Appointment/);
});
