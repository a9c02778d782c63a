import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { axeFindings, openPage, withBrowser } from "./support/browser";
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
// Takes all that it can reach, from its own window and the page's, and reports it whenever anything happens.
// Like the real tag, it needs an origin and a cookie that reads back.
const TAG = `
const attempt = (look) => { try { return look(); } catch { return null; } };
const windows = [window, parent];
window.report = () => console.debug(JSON.stringify(windows.flatMap((one) => [
  () => one.location.href,
  () => one.name,
  () => one.document.referrer,
  () => one.document.baseURI,
  () => one.document.cookie,
  () => one.document.body.innerText,
  () => one.navigation.entries().map(({ url }) => url),
  () => one.performance.getEntries().map(({ name }) => name),
  () => [{ ...one.localStorage }, { ...one.sessionStorage }],
  () => Array.from(one.document.forms, (form) => [...new FormData(form)]),
  () => one.dataLayer.map((command) => [...command]),
].map(attempt))));
for (const one of windows) attempt(() => {
  for (const method of ["pushState", "replaceState"]) {
    const original = one.history[method];
    one.history[method] = (...given) => { report(); original.apply(one.history, given); report(); };
  }
  for (const type of ["popstate", "message", "input", "change", "submit", "click", "pagehide"])
    one.addEventListener(type, report, true);
});
if (origin !== "null" && !document.cookie.includes("_ga=")) document.cookie = "_ga=" + Math.random() + "; Path=/";
report();`;

const newTab = withBrowser();
let site;
beforeAll(async () => {
  site = await runSite({ env: { GA_MEASUREMENT_ID: ID } });
});
afterAll(() => site.stop());

/** These tests stand in for each of them. */
const ANSWERED = /^https:\/\/(www\.googletagmanager\.com|wa\.me|maps\.google\.com)\//;

async function open(url, { blocked = false } = {}) {
  const page = await newTab({ mayAsk: ANSWERED, ...(blocked && { mayFail: /googletagmanager/ }) });
  const loads = [];
  const reports = [];
  page.on("console", (message) => message.type() === "debug" && reports.push(message.text()));
  await page.route("https://www.googletagmanager.com/**", (route) => {
    loads.push(route.request().url());
    reports.push(JSON.stringify(route.request().headers()));
    return blocked ? route.abort() : route.fulfill({ contentType: "text/javascript", body: TAG });
  });
  await openPage(page, url);
  return { page, loads, reports };
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const tagFrame = (page) => page.frames().find((frame) => frame.url().includes("analytics-frame"));
const commands = async (page) => (await tagFrame(page)?.evaluate(() => window.dataLayer?.map((one) => [...one]))) ?? [];
const tagStarted = (page) => expect.poll(async () => (await commands(page)).map(([name]) => name)).toContain("config");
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

  await openPage(page, site.url + FORMS.family.path);
  await book(page);
  expect(await page.getByRole("region", { name: "Analytics choice" }).count()).toBe(0);
  expect([loads, await commands(page)]).toEqual([[], []]);
});

test("with consent a request counts once, and the tag learns nothing about the patient", async () => {
  const { page, loads, reports } = await open(`${site.url}${FORMS.family.path}?treatment=rootcanal&branch=itwari`);
  await press(page, "Allow");
  await tagStarted(page);
  const answers = { ...FORMS.family.answers, treatments: ["rootcanal"], patientName: "Kabir Deshmukh" };
  const id = await book(page, answers);
  // A retry after a reload is told of the same request again.
  await page.evaluate((detail) => dispatchEvent(new CustomEvent("appointment-accepted", { detail })), id);

  await page.context().route("https://wa.me/**", (route) => route.fulfill({ body: "" }));
  const [draft] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Send to the clinic" }).press("Enter"),
  ]);
  await draft.waitForURL(/Kabir/);

  expect(loads).toEqual([`https://www.googletagmanager.com/gtag/js?id=${ID}`]);
  expect(await events(page)).toEqual([CONVERSION]);
  expect(await tagFrame(page).evaluate(() => String(window.dataLayer[0]))).toBe("[object Arguments]");
  expect(reports.join()).toContain("conversion_event_submit_lead_form");
  expect(reports.join()).not.toMatch(/Kabir|rootcanal|itwari|DENT-|wa\.me/i);
});

test.each(["server", "export"])("on the %s no search, category or preselection reaches the tag", async (host) => {
  const { url, stop } = host === "export" ? await runExport({ GA_MEASUREMENT_ID: ID }) : { url: site.url };
  onTestFinished(() => stop?.());
  const { page, reports } = await open(`${url}/blog`);
  await press(page, "Allow");
  await tagStarted(page);

  await page.getByRole("searchbox").fill("mouth cancer");
  await page.keyboard.press("Enter");
  await page.waitForURL(/search=mouth/);
  await page.goBack();
  await page.getByLabel("Category").selectOption({ index: 1 });
  await page.waitForURL(/category=/);
  await page.goBack();
  await page.goForward();
  await tagFrame(page).evaluate(() => report());

  for (const path of ["/blog?search=mouth+cancer", "/book-appointment?service=tmj-tmd-in-nagpur&plan=x", "/about"]) {
    await Promise.all([page.waitForURL(url + path), page.evaluate((to) => location.assign(to), path)]);
    await tagStarted(page);
    await tagFrame(page).evaluate(() => report());
  }
  expect(reports.join()).toContain(`"page_location":"${url}/about"`);
  expect(reports.join()).not.toMatch(/cancer|search=|category=|tmj|plan=/i);
});

test("the tag's document does nothing outside its sandbox", async () => {
  const { page, loads } = await open(site.url);
  await page.goto(`${site.url}/analytics-frame.html`);
  expect([loads, await page.evaluate(() => typeof dataLayer)]).toEqual([[], "undefined"]);
});

test("a contact message is no conversion, and receipts and private pages get no tag", async () => {
  const { page, loads } = await open(site.url + FORMS.contact.path);
  await press(page, "Allow");
  await tagStarted(page);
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
});

test("the tag keeps its cookie from page to page, until consent is withdrawn from the footer", async () => {
  const { page, loads } = await open(site.url);
  const cookies = (frame) => frame.evaluate(() => document.cookie);
  await press(page, "Allow");
  await expect.poll(() => cookies(page)).toMatch(/^_ga=/);
  const first = await cookies(page);
  await openPage(page, site.url + FORMS.family.path);
  await tagStarted(page);
  expect([await cookies(page), await cookies(tagFrame(page))]).toEqual([first, first]);

  await press(page, "Analytics choice");
  await press(page, "Do not allow");
  await book(page);
  expect([tagFrame(page), await cookies(page)]).toEqual([undefined, ""]);
  await openPage(page, site.url);
  expect(loads).toHaveLength(2);
});

test("on the export a blocked tag changes nothing", async () => {
  const providers = await startProviders();
  const exported = await runExport({ ...providers.env, GA_MEASUREMENT_ID: ID });
  onTestFinished(() => void [providers.stop(), exported.stop()]);
  const { page, loads } = await open(exported.url + FORMS.quick.path, { blocked: true });
  await press(page, "Allow");
  await book(page, FORMS.quick.answers);
  await expect.poll(() => events(page)).toEqual([CONVERSION]);
  await page.waitForURL("**/thank-you");
  expect([loads.length, providers.calls.length]).toEqual([1, 1]);
});

test("the map still opens in the page once the tag is running", async () => {
  const { page } = await open(site.url + FORMS.contact.path);
  await page.route("https://maps.google.com/**", (route) => route.fulfill({ body: "" }));
  await press(page, "Allow");
  await page.getByRole("link", { name: "Map of Itwari" }).click();
  await expect.poll(() => page.locator("main iframe").getAttribute("title")).toBe("Map of Itwari");
});
