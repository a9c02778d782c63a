import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { axeFindings, DESKTOP, hydrated, openPage, PHONE, withBrowser } from "./support/browser";
import { india, MORNING } from "./support/clock";
import { runExport } from "./support/export";
import { ASHA, expectRefusals, FORMS, fillIn, receiptId, send, sendByKeyboard, typeIn } from "./support/forms";
import { answer, dropConnection, hang, startProviders } from "./support/providers";

const newTab = withBrowser();
let site;
let providers;
beforeAll(async () => {
  providers = await startProviders();
  site = await runExport(providers.env);
});
beforeEach(() => {
  site.clock.now = MORNING;
  providers.calls.length = 0;
  providers.script.length = 0;
});
afterAll(() => {
  site.stop();
  providers.stop();
});

const SENT_TO = {
  exact: "/api/v1.0/email/send",
  family: "/f/bookingform",
  quick: "/f/bookingform",
  contact: "/f/contactform",
};

async function open(path, options = {}) {
  const page = await newTab(options);
  await openPage(page, site.url + path);
  return page;
}

describe.each(Object.entries(FORMS))("the exported %s form", (name, form) => {
  async function expectSent(page) {
    const id = await receiptId(page);
    // Stays on the receipt.
    await page.keyboard.press("Shift");
    await expect.poll(() => providers.calls).toHaveLength(name === "exact" ? 2 : 1);
    const [{ path, body }] = providers.calls;
    expect(path).toBe(SENT_TO[name]);
    expect(Object.values(body.template_params ?? body)).toEqual(expect.arrayContaining([...Object.values(ASHA), id]));
    expect(body).not.toHaveProperty("accessToken");
  }

  test("is refused, corrected and sent on a phone, and axe finds nothing", async () => {
    const page = await open(form.path, { viewport: PHONE });
    await fillIn(page, form.poorAnswers ?? {});
    await send(page);
    await expectRefusals(page, form.validation);
    expect(await axeFindings(page)).toEqual([]);
    await fillIn(page, form.answers);
    await send(page);
    await expectSent(page);
  });

  test("is refused, corrected and sent by keyboard alone", async () => {
    const page = await open(form.path, { viewport: DESKTOP });
    await typeIn(page, form.poorAnswers ?? {});
    await sendByKeyboard(page);
    await expectRefusals(page, form.validation);
    await typeIn(page, form.answers);
    await sendByKeyboard(page);
    await expectSent(page);
  });

  test("keeps answers typed before scripts arrive, and waits for them to send", async () => {
    const page = await newTab();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/assets/*.js", (route) => released.then(() => route.continue()));
    await page.goto(site.url + form.path, { waitUntil: "domcontentloaded" });
    await fillIn(page, form.answers);
    expect(await page.locator("form button[type=submit]").isDisabled()).toBe(true);
    release();
    await hydrated(page);
    await send(page);
    await expectSent(page);
  });
});

test.each([
  ["exact", answer(403, "The public key is invalid")],
  ["family", answer(429, { error: "Slow down" })],
  ["quick", answer(422, { errors: [{ message: "Disabled" }] })],
  ["contact", answer(502, "Bad gateway")],
  ["quick", dropConnection],
])("when the provider fails the %s form, there is no success, and a retry keeps its ID", async (name, reply) => {
  const { path, answers } = FORMS[name];
  // The browser itself may repeat a post whose connection dropped.
  providers.script.push(...Array(10).fill(reply));
  const page = await open(path);
  await fillIn(page, answers);
  await send(page);
  const link = await page.getByRole("link", { name: "Send on WhatsApp" }).getAttribute("href");
  expect(decodeURIComponent(link)).toContain(ASHA.name);
  expect(await page.locator("main").textContent()).not.toMatch(/DENT-|Received!/);

  providers.script.length = 0;
  await send(page);
  expect(JSON.stringify(providers.calls[0].body)).toContain(await receiptId(page));
});

test("a hang shows no success, and ends as a failure", async () => {
  const page = await open(FORMS.quick.path);
  await page.evaluate(() => {
    const patience = new AbortController();
    AbortSignal.timeout = () => patience.signal;
    window.runOutOfTime = () => patience.abort();
  });
  providers.script.push(hang);
  await fillIn(page, FORMS.quick.answers);
  await send(page);
  await expect.poll(() => providers.calls).toHaveLength(1);
  expect(await page.locator("form button[type=submit]").textContent()).toBe("Submitting...");
  await page.evaluate(() => window.runOutOfTime());
  await page.getByText("We could not confirm that this reached us").waitFor();
});

test("a failed copy to the patient is still success, and the thank-you page keeps the receipt", async () => {
  providers.script.push(answer(200, "OK"), answer(500, "Oops"));
  const page = await open(FORMS.exact.path);
  await fillIn(page, FORMS.exact.answers);
  await send(page);
  const id = await receiptId(page);
  await page.waitForURL("**/thank-you");
  await page.reload();
  expect(await receiptId(page)).toBe(id);
  expect(providers.calls.map(({ body }) => body.template_id)).toEqual(["to-clinic", "to-patient"]);
});

test("with no provider, export says so and the form hands over to WhatsApp", async () => {
  const bare = await runExport();
  onTestFinished(bare.stop);
  expect(bare.told).toContain("hand over to a WhatsApp message");
  const page = await newTab();
  await openPage(page, bare.url + FORMS.quick.path);
  await fillIn(page, { ...FORMS.quick.answers, message: "pain & swelling #2" });
  await send(page);
  const link = await page.getByRole("link", { name: "Send on WhatsApp" }).getAttribute("href");
  expect(new URL(link).searchParams.get("text")).toContain("Message: pain & swelling #2");
  expect(await page.locator("main").textContent()).toContain("Nothing has been sent yet");
  expect(await page.locator("body").textContent()).not.toMatch(/Request Received|Request Sent/);
});

test("opened on 10 March, whatever the phone's clock says, a form starts there and takes its link's choices", async () => {
  site.clock.now = india("2027-03-10T09:00");
  const page = await open(`${FORMS.exact.path}?branch=jaripatka&plan=basic+dental+health+plan`, {
    now: india("2028-03-10T09:00"),
  });
  await expect.poll(() => page.locator("[name=date]").getAttribute("min")).toBe("2027-03-10");
  expect(await page.locator("button.chip").first().textContent()).toBe("Wed 10 March");
  expect(await page.locator("[name=branch]:checked").inputValue()).toBe("jaripatka");
  expect(await page.locator("[name=message]").inputValue()).toBe("Basic Dental Health Plan");
});

test("a year later, the opening status and the year are right", async () => {
  site.clock.now = india("2028-03-01T19:30");
  const page = await open("/");
  await expect.poll(() => page.locator("footer").textContent()).toContain("© 2028");
  expect(await page.locator("main").textContent()).toContain("Open now, until 9 PM");
});

test("without the host's help, a short address keeps its query and an unknown article goes to the blog", async () => {
  const page = await newTab();
  await page.goto(`${site.url}/services/invisalign?gclid=1#faq`, { waitUntil: "commit" });
  await expect.poll(() => page.url()).toBe(`${site.url}/services/invisalign-in-nagpur?gclid=1#faq`);
  await hydrated(page);
  await page.goto(`${site.url}/blog/no-such-article`, { waitUntil: "commit" });
  await expect.poll(() => page.url()).toBe(`${site.url}/blog`);
});

test("the service filter and blog search work", async () => {
  const page = await open("/services");
  await page.locator("[name=category][value=pediatric]").check();
  expect(await page.locator(".catalogue h2:visible").allTextContents()).toEqual(["Pediatric Dentistry"]);
  await openPage(page, `${site.url}/blog?search=xylophone`);
  await page.getByRole("heading", { name: "No blog posts found" }).waitFor();
});

test("the exported family form sends each added person", async () => {
  const page = await open(FORMS.family.path);
  await fillIn(page, { ...FORMS.family.answers, person2: "yes", person2Name: "Meera", person2Treatment: "checkup" });
  await send(page);
  await receiptId(page);
  expect(JSON.stringify(providers.calls[0].body)).toContain("Meera (Check-up, or not sure)");
});
