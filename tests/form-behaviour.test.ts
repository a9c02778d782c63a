import { expect, test } from "vitest";
import { axeFindings, hydrated, openPage, withBrowser } from "./support/browser";
import { india } from "./support/clock";
import { answersOn, expectRefusals, FORMS, fillIn, formFiller, receiptId, send } from "./support/forms";
import { siteForFile } from "./support/site";

const { exact, family, quick, contact } = FORMS;
const newTab = withBrowser();
const site = await siteForFile();

const filled = formFiller(newTab, site);
const toasts = (page) => page.locator("[data-tone]");
const onPosts = (page, handle) =>
  page.route("**/*", (route) => (route.request().method() === "POST" ? handle(route) : route.fallback()));

test.each(["Asia/Kolkata", "America/Los_Angeles", "Pacific/Auckland"])(
  "10 March stays 10 March in %s",
  async (timezoneId) => {
    const page = await filled(exact, {}, { timezoneId });
    await send(page);
    await page.locator("dd", { hasText: "Wednesday 10 March 2027" }).waitFor();
    expect(site.stored()[0].date).toBe("2027-03-10");
  },
);

test("a time that passes before sending is refused, and the other answers stay", async () => {
  const page = await filled(exact, {}, { now: india("2027-03-10T17:50") });
  site.now = india("2027-03-10T19:30");
  await send(page);
  await expectRefusals(page, ["That time is not available. On Wednesday 10 March you can choose 9 PM."]);
  expect(await answersOn(page)).toMatchObject({
    fullName: "Asha Deshmukh",
    branch: "itwari",
    date: "2027-03-10",
    treatmentType: "root-canal",
  });
});

test("a phone whose clock is a year slow can still book", async () => {
  const page = await filled(exact, {}, { now: india("2026-03-01T09:00") });
  await send(page);
  expect(await receiptId(page)).toBe(site.stored()[0].id);
});

test("the times wait for a date, then follow the day and the branch", async () => {
  const page = await newTab();
  await openPage(page, site.url + exact.path);
  const times = () => page.locator("label.chip:visible").allTextContents();
  expect(await page.locator("[name=timeSlot]").first().isDisabled()).toBe(true);

  await page.getByRole("button", { name: "Sun 7 March" }).click();
  await expect.poll(times).toEqual(["11 AM", "12 PM", "1 PM", "2 PM"]);
  expect(await page.getByRole("status").first().textContent()).toContain("we will call to tell you where");

  await fillIn(page, { branch: "jaripatka", date: "2027-03-08" });
  await expect.poll(times).toEqual(["7 PM", "8 PM", "9 PM"]);
  expect(await page.getByRole("button", { name: "Sun 7 March" }).isDisabled()).toBe(true);
});

test("a phone number is left alone until the field is left", async () => {
  const page = await filled(exact, { phone: "" });
  const phone = page.locator("[name=phone]");
  await phone.pressSequentially("9001000001");
  await phone.evaluate((input) => input.setSelectionRange(4, 4));
  await page.keyboard.press("Backspace");
  await page.keyboard.type("0");
  expect(await phone.evaluate((input) => [input.value, input.selectionStart])).toEqual(["9000000001", 4]);
  await page.keyboard.press("Tab");
  expect(await phone.inputValue()).toBe("+91-9000000001");
});

test("when the server refuses the phone, the branch, time and treatment keep their values", async () => {
  const page = await newTab({ javaScriptEnabled: false });
  await page.goto(site.url + exact.path);
  await fillIn(page, { ...exact.answers, phone: "90000000012" });
  await send(page);
  await expectRefusals(page, ["Phone number must be in format +91-XXXXXXXXXX"]);
  expect(await answersOn(page)).toMatchObject({ ...exact.answers, phone: "90000000012" });
});

test("a link chooses the treatment and branch, and the other forms inherit them", async () => {
  const page = await newTab();
  await openPage(page, `${site.url}${quick.path}?service=painless-rct-in-nagpur&branch=Jaripatka`);
  expect(await answersOn(page)).toMatchObject({ treatment: "painless-rct-in-nagpur", branch: "jaripatka" });
  await page.getByRole("link", { name: "Choose an exact day and time" }).click();
  await page.waitForURL(/appointment-request/);
  await hydrated(page);
  expect(await answersOn(page)).toMatchObject({ treatmentType: "painless-rct-in-nagpur", branch: "jaripatka" });
  await fillIn(page, exact.answers);
  await send(page);
  await receiptId(page);
  expect(site.stored()[0].service).toBe("painless-rct-in-nagpur");
});

test("a plan's button names the plan in the request, on whichever form it is sent", async () => {
  const page = await newTab();
  await openPage(page, `${site.url}${quick.path}?plan=Free+implants`);
  expect((await answersOn(page)).message).toBe("");
  await openPage(page, `${site.url}/dental-ads`);
  await page.getByRole("link", { name: /Advanced Dental Health Plan/ }).click();
  await page.waitForURL(/book-appointment/);
  await hydrated(page);
  await page.locator("[name=message]").pressSequentially("Diabetic. ");
  await page.getByRole("link", { name: "Choose an exact day and time" }).click();
  await page.waitForURL(/appointment-request\?plan=Advanced\+Dental\+Health\+Plan$/);
  await hydrated(page);
  await fillIn(page, exact.answers);
  await send(page);
  await receiptId(page);
  expect(site.stored()[0].message).toMatch(/^(?=.*Diabetic).*Advanced Dental Health Plan/);
});

test("a field's message goes once its answer is right, and returns with a send that is wrong", async () => {
  const page = await newTab();
  await openPage(page, site.url + exact.path);
  await send(page);
  await fillIn(page, { ...exact.answers, phone: "900" });
  await expect.poll(() => page.locator("form [id$=-error]").allTextContents()).toEqual([exact.validation[1]]);
  expect(await page.locator("[aria-invalid]").count()).toBe(1);
  await fillIn(page, { phone: exact.answers.phone, fullName: "" });
  await send(page);
  await expectRefusals(page, [exact.validation[0]]);
});

test("five taps, a lost reply, a retry, a reload, Back and Forward make one request", async () => {
  const page = await filled(quick);
  let posts = 0;
  await onPosts(page, async (route) => {
    if (++posts > 1) return route.continue();
    await route.fetch();
    return route.abort();
  });
  await page.locator("button[type=submit]").evaluate((button) => [1, 2, 3, 4, 5].map(() => button.click()));
  await page.getByText("We could not confirm that this reached us").waitFor();
  expect(posts).toBe(1);

  await send(page);
  const id = await receiptId(page);
  await page.waitForURL(/thank-you$/);
  await page.reload();
  await page.goBack();
  await page.goForward();
  expect(await receiptId(page)).toBe(id);
  expect(site.stored().map((request) => request.id)).toEqual([id]);
});

test.each([
  [exact, "Booking...", "There was a problem sending your appointment request. Please try again."],
  [family, "Submitting...", "There was a problem submitting your request. Please try again."],
  [quick, "Submitting...", "There was a problem submitting your form. Please try again."],
  [contact, "Sending...", "Something went wrong, please try again."],
])("$path shows progress, then one toast and a way round when sending fails", async (form, label, message) => {
  const page = await filled(form);
  const held = new Promise((resolve) => onPosts(page, resolve));
  await send(page);
  const route = await held;
  expect(await page.getByRole("button", { name: label }).isDisabled()).toBe(true);
  await route.fulfill({ status: 502, body: "Bad gateway" });

  await expect.poll(() => toasts(page).allTextContents()).toEqual([`Error${message}`]);
  const alert = page.locator("form [role=alert]");
  expect(decodeURIComponent(await alert.getByRole("link", { name: /WhatsApp/ }).getAttribute("href"))).toContain(
    "Asha Deshmukh",
  );
  expect(await alert.getByRole("link", { name: /^Call/ }).getAttribute("href")).toBe("tel:+910000000000");
  expect((await answersOn(page)).email).toBe(form.answers.email);
  expect(await page.locator("button[type=submit]").isEnabled()).toBe(true);
  expect(await axeFindings(page)).toEqual([]);
});

test.each([
  [exact, 3000],
  [quick, 2000],
])("$path moves to the thank-you page after its pause, which repeats the receipt", async (form, pause) => {
  const page = await filled(form);
  await page.clock.install({ time: site.now });
  await page.clock.pauseAt(site.now + 1000);
  await send(page);
  const id = await receiptId(page);
  await page.clock.runFor(pause - 1);
  expect(page.url()).toBe(site.url + form.path);
  await page.clock.runFor(1);
  await page.waitForURL(`${site.url}/thank-you`);
  expect(await receiptId(page)).toBe(id);
});

test("a key press cancels the move, and Book Another gives an empty form", async () => {
  const page = await filled(exact);
  await page.clock.install({ time: site.now });
  await send(page);
  await receiptId(page);
  await page.keyboard.press("Shift");
  await expect
    .poll(() => toasts(page).allTextContents())
    .toEqual(["Appointment Request SentThank you! We will confirm your appointment shortly."]);
  await page.clock.runFor(10_000);
  await page.getByRole("button", { name: "Book Another Appointment" }).click();
  expect(await answersOn(page)).toMatchObject({ fullName: "", branch: "", date: "" });
  expect(await page.evaluate(() => document.activeElement.name)).toBe("fullName");
  await expect.poll(() => toasts(page).count()).toBe(0);
});

test("a sent message clears the contact form and shows a green toast", async () => {
  const page = await filled(contact);
  await send(page);
  await page.locator("[data-tone=good]", { hasText: "Your message has been successfully sent." }).waitFor();
  expect(await answersOn(page)).toMatchObject({ name: "", message: "" });
});

test("the receipt shows after a translator has rewritten the page, and ids are stored", async () => {
  const page = await filled(exact);
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.getElementById("root"), NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes)
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: `~${node.data}` }));
  });
  await fillIn(page, { date: "2027-03-11", phone: "1" });
  await send(page);
  await fillIn(page, { phone: "9000000001" });
  await send(page);
  await receiptId(page);
  expect(site.stored()).toMatchObject([{ branch: "itwari", time: 19 * 60, treatments: ["root-canal"] }]);
});

test.each([
  [family, ["910000000000", "919000000001", "919000000002"]],
  [quick, ["910000000000", "919000000001"]],
])("$path ends with whole WhatsApp links, and opens no window", async (form, numbers) => {
  const page = await filled(form, { message: "pain & swelling #2" });
  await send(page);
  await receiptId(page);
  const hrefs = await page
    .locator("section[aria-labelledby=receipt] a[href*='wa.me']")
    .evaluateAll((links) => links.map((link) => link.href));
  expect(hrefs.map((href) => new URL(href).pathname.slice(1))).toEqual(numbers);
  for (const href of hrefs)
    expect(new URL(href).searchParams.get("text")).toMatch(/Asha Deshmukh.*pain & swelling #2$/ms);
  expect(page.context().pages()).toHaveLength(1);
});
