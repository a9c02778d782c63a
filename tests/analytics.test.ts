import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { axeFindings, visit, withBrowser } from "./support/browser";
import { runExport } from "./support/export";
import { FORMS, fillIn, receiptId, send } from "./support/forms";
import { startProviders } from "./support/providers";
import { runSite, siteForTest } from "./support/site";

const ID = "G-TEST123";
const CONVERSION = [
  "event",
  "conversion_event_submit_lead_form",
  { event_category: "appointment", event_label: "dental_appointment_form", value: 1 },
];
// Does what the real tag does by default: sets a cookie, and watches links and forms.
const TAG = `document.cookie = "_ga=1; Path=/"; window.seen = [];
document.addEventListener("click", ({ target }) => seen.push(target.closest("a")?.href), true);
document.addEventListener("submit", ({ target }) => seen.push(target.action), true);`;

const newTab = withBrowser();
let site;
beforeAll(async () => {
  site = await runSite({ env: { GA_MEASUREMENT_ID: ID } });
});
afterAll(() => site.stop());

async function open(url, { blocked = false } = {}) {
  const page = await newTab();
  const loads = [];
  await page.route("https://www.googletagmanager.com/**", (route) => {
    loads.push(route.request().url());
    return blocked ? route.abort() : route.fulfill({ contentType: "text/javascript", body: TAG });
  });
  await visit(page, url);
  return { page, loads };
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const commands = (page) => page.evaluate(() => window.dataLayer?.map((one) => [...one]) ?? []);
const events = async (page) => (await commands(page)).filter(([command]) => command === "event");

async function book(page, answers = FORMS.family.answers) {
  await fillIn(page, answers);
  await send(page);
  return receiptId(page);
}

test("without an ID there is no question, and the policy does not name the tag", async () => {
  const plain = await siteForTest();
  const response = await plain.get("/");
  expect(response.headers.get("content-security-policy")).not.toMatch(/googletagmanager|google-analytics/);
  expect(await response.text()).not.toContain("Analytics choice");
});

test("the question moves nothing, passes axe, and is not asked again after a no", async () => {
  const { page, loads } = await open(site.url + FORMS.family.path);
  await page.getByRole("region", { name: "Analytics choice" }).waitFor();
  expect(await axeFindings(page)).toEqual([]);
  const places = () =>
    page.evaluate(async () => {
      await document.fonts.ready;
      return Array.from(
        document.querySelectorAll("main, footer a"),
        (one) => one.getBoundingClientRect().top + scrollY,
      );
    });
  const withQuestion = await places();
  await press(page, "Do not allow");
  expect(await places()).toEqual(withQuestion);

  await visit(page, site.url + FORMS.family.path);
  await book(page);
  expect(await page.getByRole("region", { name: "Analytics choice" }).count()).toBe(0);
  expect([loads, await commands(page)]).toEqual([[], []]);
});

test("with consent a request counts once, and the tag learns nothing about the patient", async () => {
  const { page, loads } = await open(`${site.url}${FORMS.family.path}?treatment=rootcanal`);
  await press(page, "Allow");
  await page.waitForFunction(() => window.seen);
  const answers = { ...FORMS.family.answers, treatments: ["rootcanal"], patientName: "Kabir Deshmukh" };
  const id = await book(page, answers);
  await press(page, "Book Another Appointment");
  expect(await book(page, answers)).toBe(id);

  await page.context().route("https://wa.me/**", (route) => route.fulfill({ body: "" }));
  const [draft] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Send to the clinic" }).click(),
  ]);
  await draft.waitForURL(/Kabir/);

  expect(loads).toEqual([`https://www.googletagmanager.com/gtag/js?id=${ID}`]);
  expect(await events(page)).toEqual([CONVERSION]);
  expect(await page.evaluate(() => String(window.dataLayer[0]))).toBe("[object Arguments]");
  const known = JSON.stringify([await commands(page), await page.evaluate(() => window.seen)]);
  expect(known).not.toMatch(/Kabir|rootcanal|DENT-|wa\.me|\?/);
});

test("a contact message is no conversion, and receipts and private pages get no tag", async () => {
  const { page, loads } = await open(site.url + FORMS.contact.path);
  await press(page, "Allow");
  await book(page, FORMS.contact.answers);
  expect(await events(page)).toEqual([]);

  await site.post(FORMS.quick.path, FORMS.quick.answers);
  const privatePath = `/visit/${site.stored().at(-1).token}`;
  for (const path of ["/thank-you", "/desk", privatePath]) {
    await page.goto(site.url + path);
    expect(await page.content()).not.toContain(ID);
  }
  expect(loads).toHaveLength(1);

  await page.goto(`${site.url}/?search=bleeding`, { referer: site.url + privatePath });
  await expect
    .poll(async () => (await commands(page)).at(-1)?.[2])
    .toMatchObject({
      page_location: `${site.url}/`,
      page_referrer: `${site.url}/`,
    });
  expect(await page.evaluate((id) => window[`ga-disable-${id}`], ID)).toBe(true);
});

test("consent can be withdrawn from the footer, which stops the tag and removes its cookie", async () => {
  const { page, loads } = await open(site.url + FORMS.family.path);
  const isOff = () => page.evaluate((id) => window[`ga-disable-${id}`], ID);
  await press(page, "Allow");
  await expect.poll(() => page.evaluate(() => document.cookie)).toBe("_ga=1");
  expect(await isOff()).toBe(false);

  await press(page, "Analytics choice");
  await press(page, "Do not allow");
  await book(page);
  expect([await isOff(), await events(page), await page.evaluate(() => document.cookie)]).toEqual([true, [], ""]);
  await visit(page, site.url);
  expect(loads).toHaveLength(1);
});

test("on the export a blocked tag changes nothing", async () => {
  const providers = await startProviders();
  const exported = await runExport({ ...providers.env, GA_MEASUREMENT_ID: ID });
  onTestFinished(() => void [providers.stop(), exported.stop()]);
  const { page, loads } = await open(exported.url + FORMS.quick.path, { blocked: true });
  await press(page, "Allow");
  await book(page, FORMS.quick.answers);
  expect(await events(page)).toEqual([CONVERSION]);
  await page.waitForURL("**/thank-you");
  expect([loads.length, providers.calls.length]).toEqual([1, 1]);
});

test("the map still opens in the page once the tag is running", async () => {
  const { page } = await open(site.url + FORMS.contact.path);
  await page.route("https://maps.google.com/**", (route) => route.fulfill({ body: "" }));
  await press(page, "Allow");
  await page.getByRole("link", { name: "Map of Itwari" }).click();
  await expect.poll(() => page.locator("iframe").getAttribute("title")).toBe("Map of Itwari");
});
