import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { locales } from "~/i18n/locales";
import { mailCatalogues } from "~/i18n/mail/catalogues";
import { publicationOf } from "~/site/rendering/publication.server";
import { hydrated, openPage, scrollsSideways, withBrowser } from "./support/browser";
import { contentAt } from "./support/content";
import { AS_ASKED, staffAt } from "./support/desk";
import { runExport } from "./support/export";
import { FORMS, fillIn, receiptId, send } from "./support/forms";
import { startMailServer } from "./support/mail-server";
import { startProviders } from "./support/providers";
import { runSite, siteForTest } from "./support/site";
import { englishIn, strayEnglish } from "./support/stray-english";

const LANGUAGES = ["mr", "hi"];
const NAME = "आशा देशमुख";
const ANSWERS = { ...FORMS.exact.answers, fullName: NAME, phone: "९०००० ००००१" };
const NOTICES = {
  mr: { time: "बुधवार 10 मार्च 2027, संध्याकाळी 7", treatment: "रूट कॅनल", name: "Marathi" },
  hi: { time: "बुधवार 10 मार्च 2027, शाम 7 बजे", treatment: "रूट कैनाल", name: "Hindi" },
};

const newTab = withBrowser();
let site;
let inbox;
beforeAll(async () => {
  inbox = await startMailServer();
  site = await runSite({ env: { SMTP_URL: inbox.url, MAIL_TO: "desk@example.com" } });
});
afterAll(async () => {
  await site.stop();
  await inbox.stop();
});

describe.each(LANGUAGES)("in %s", (language) => {
  const { words } = locales[language];
  const mails = mailCatalogues[language];

  test.each([true, false])("a visit is refused, asked for and confirmed by mail (scripts: %s)", async (scripts) => {
    const email = `${language}-${scripts}@example.com`;
    const page = await newTab({ javaScriptEnabled: scripts });
    await page.goto(`${site.url}/${language}${FORMS.exact.path}`);
    if (scripts) await hydrated(page);
    await send(page);
    await expect.poll(() => page.locator("form [role=alert]").textContent()).toContain(words.validation.dateRequired);
    expect(await strayEnglish(page)).toEqual([]);

    await fillIn(page, { ...ANSWERS, email });
    await send(page);
    await page.waitForURL(new RegExp(`/${language}/.*thank-you`));
    const id = await receiptId(page);
    expect(await page.locator("main").textContent()).toContain(words.receipt.notConfirmed);
    expect(await strayEnglish(page)).toEqual([]);
    const stored = site.stored().find((request) => request.id === id);
    expect(stored).toMatchObject({ language, name: NAME, phone: "+91-9000000001", ...FORMS.exact.stored });

    await expect.poll(() => inbox.to(email)).toHaveLength(1);
    const staff = await staffAt(site);
    expect(await (await staff.get(`/desk/requests/${id}`)).text()).toContain(NOTICES[language].name);
    // Each case books the same patient for the same time.
    const time = { ...AS_ASKED, time: "19:00" };
    const { verdict } = await staff.read(`/desk/advice?${new URLSearchParams({ id, ...time })}`);
    const alongside = [...verdict.nearby.map((one) => one.id), ...verdict.warnings.map(({ key }) => key)];
    await staff.act(stored, "book", { ...time, alongside });
    await expect.poll(() => inbox.to(email)).toHaveLength(2);

    const [received, confirmed] = inbox.to(email);
    expect(received.subject).toContain(mails.received.subject);
    expect(confirmed.subject).toContain(mails.confirmed.subject(NOTICES[language].time));
    expect(received.text).not.toContain(NAME);
    expect(confirmed.text).toContain(mails.greeting(NAME));
    for (const { text } of [received, confirmed]) {
      expect(text).toContain("इतवारी");
      expect(englishIn(text)).toEqual([]);
    }
    const toClinic = inbox.to("desk@example.com").find(({ text }) => text.includes(id));
    expect(toClinic.text).toContain("Root canal treatment");

    await page.goto(confirmed.text.match(new RegExp(`http\\S+/${language}/visit/\\w+`))[0]);
    expect(await page.locator("h1").textContent()).toBe(words.visit.confirmed.heading);
    expect(await strayEnglish(page)).toEqual([]);
  });

  // every-page.test.ts has each published page, with scripts. These differ without them, or are not published.
  test("the main pages exist, and without scripts are wholly translated and fit 320 px", async () => {
    const page = await newTab({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } });
    const paths = publicationOf(site.server).pathsIn[language];
    expect(paths).toEqual(expect.arrayContaining(["/", "/services", "/clinics", "/emergency", "/about", "/contact"]));
    for (const path of [
      ...Object.values(FORMS).map(({ path }) => path),
      "/",
      "/emergency",
      "/no-such-page",
      "/visit/unknown",
    ]) {
      await page.goto(`${site.url}/${language}${path}`);
      expect(await page.getAttribute("html", "lang"), path).toBe(language);
      expect(await strayEnglish(page), path).toEqual([]);
      expect(await scrollsSideways(page), path).toBe(false);
    }
  });

  test("a visitor downloads no other language's words", async () => {
    const page = await newTab();
    const bodies = [];
    page.on("response", (response) => bodies.push(response.text().catch(() => "")));
    await openPage(page, `${site.url}/${language}/book-appointment`);
    const downloaded = (await Promise.all(bodies)).join();
    const found = Object.values(locales).filter(({ words }) => downloaded.includes(words.validation.dayOver));
    expect(found.map((locale) => locale.language)).toEqual([language]);
  });
});

async function expectSwitchKeepsChoices(page) {
  await page.getByRole("link", { name: "मराठी" }).click();
  await page.waitForURL(/\/mr\/book-appointment/);
  await expect.poll(() => page.locator("[name=branch]:checked").inputValue()).toBe("jaripatka");
  expect(await page.locator("[name=treatment]:checked, select[name=treatment]").inputValue()).toBe(
    "painless-rct-in-nagpur",
  );
}

const PRESELECTED = "/book-appointment?service=painless-rct-in-nagpur&branch=jaripatka";

test("the switch keeps a form's branch and treatment, without scripts", async () => {
  const page = await newTab({ javaScriptEnabled: false });
  await page.goto(site.url + PRESELECTED);
  await expectSwitchKeepsChoices(page);
});

test("nobody is redirected for their browser's language", async () => {
  const response = await site.get("/", { "accept-language": "mr" });
  expect([response.status, await response.text()]).toEqual([200, expect.stringContaining('<html lang="en"')]);
});

test("a real clinic's languages are off until listed, and a page appears with its file", async () => {
  const own = await siteForTest({
    edits: {
      "clinic.yaml": (text) =>
        text.replace("Nagpur Family Dental", "Lotus").replace("00000 00000", "90000 00009").replace("hello@", "desk@"),
    },
  });
  const content = contentAt(own.settings.contentDir);
  const status = async (path) => (await own.get(path)).status;
  const html = async (path) => (await own.get(path)).text();
  expect([await status("/mr"), await status("/hi/contact")]).toEqual([404, 404]);
  expect(await html("/")).not.toContain('href="/mr"');

  await content.edit("clinic.yaml", "languages: []", "languages: [mr]");
  await expect.poll(() => status("/mr")).toBe(200);
  expect([await status("/hi"), await status("/mr/blog")]).toEqual([404, 302]);
  expect(await html("/mr")).toMatch(/href="\/blog" hreflang="en"/i);

  await content.write("mr/pages/blog.yaml", "title: लेख\ndescription: दातांबद्दल\nheading: आमचे लेख\nintro: वाचा\n");
  await expect.poll(() => html("/mr/blog")).toContain("आमचे लेख");
  expect(await html("/mr")).toContain('href="/mr/blog"');
});

describe("on the export", () => {
  let providers;
  let exported;
  beforeAll(async () => {
    providers = await startProviders();
    exported = await runExport(providers.env);
  });
  afterAll(() => {
    exported.stop();
    providers.stop();
  });

  test.each(LANGUAGES)("the %s form sends English to the clinic, and has its own 404 page", async (language) => {
    const { words } = locales[language];
    const page = await newTab();
    await openPage(page, `${exported.url}/${language}${FORMS.quick.path}`);
    await fillIn(page, { ...FORMS.quick.answers, name: NAME, phone: ANSWERS.phone, treatment: "rootcanal" });
    await send(page);
    await page.waitForURL(new RegExp(`/${language}/.*thank-you`));
    await receiptId(page);
    expect(await page.locator("main").textContent()).toContain(NOTICES[language].treatment);
    const sent = Object.values(providers.calls.at(-1).body);
    expect(sent).toEqual(expect.arrayContaining([NAME, "+91-9000000001"]));
    expect(sent.join().replaceAll(NAME, "")).not.toMatch(/\p{Script=Devanagari}/u);
    expect(await strayEnglish(page)).toEqual([]);

    await openPage(page, `${exported.url}/${language}/404.html`);
    expect(await page.locator("h1").textContent()).toBe(words.notFound.heading);
    expect(await contentAt(exported.folder).read("_redirects")).toContain(`/${language}/* /${language}/404.html 404\n`);
    await openPage(page, `${exported.url}/${language}`);
    expect(await page.getAttribute("html", "lang")).toBe(language);
  });

  test("the switch keeps a form's branch and treatment", async () => {
    const page = await newTab();
    await openPage(page, exported.url + PRESELECTED);
    await expectSwitchKeepsChoices(page);
  });
});
