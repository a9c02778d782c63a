import { afterAll, expect, test } from "vitest";
import { TREATMENT_FIELD } from "~/domain/forms";
import { openPage, withBrowser } from "./support/browser";
import { staffAt } from "./support/desk";
import { runExport } from "./support/export";
import { FORMS, fillIn, receiptId, send } from "./support/forms";
import { startProviders } from "./support/providers";
import { siteForTest } from "./support/site";

const WISDOM = "wisdom-tooth-removal-in-nagpur";
const newTab = withBrowser();
const providers = await startProviders();
const exported = await runExport(providers.env);
afterAll(() => void [providers.stop(), exported.stop()]);

const chosenOn = (page, field) =>
  page.$$eval(`[name=${field}]:checked, [name=${field}] :checked`, (chosen) =>
    chosen.map((one) => ({ id: one.value, label: (one.labels?.[0] ?? one).textContent })),
  );

test.each(Object.entries(TREATMENT_FIELD))(
  "every treatment is chosen by name on the %s form, and reaches the desk by it",
  async (form, field) => {
    const site = await siteForTest({ env: { RATE_LIMIT: "0" } });
    const staff = await staffAt(site);
    const page = await newTab({ javaScriptEnabled: false });
    const { path, answers } = FORMS[form];
    for (const { slug, name } of site.server.site().byLanguage.en.services) {
      await page.goto(`${site.url}${path}?service=${slug}`);
      const chosen = await chosenOn(page, field);
      expect(chosen).toEqual([{ id: expect.any(String), label: expect.stringContaining(name) }]);
      const sent = await site.post(path, { ...answers, [field]: chosen[0].id }, { accept: "application/json" });
      const { receipt } = await sent.json();
      expect((await staff.read(`/desk/requests/${receipt.id}`)).card.about).toContain(name);
    }
  },
);

test.each(Object.entries(TREATMENT_FIELD))(
  "on the export the %s form sends the treatment by its English name",
  async (form, field) => {
    const { [field]: _, ...answers } = FORMS[form].answers;
    const page = await newTab();
    await openPage(page, `${exported.url}/mr${FORMS[form].path}?service=${WISDOM}`);
    await fillIn(page, answers);
    await send(page);
    const id = await receiptId(page);
    await page.keyboard.press("Shift");
    const sent = providers.calls.map(({ body }) => JSON.stringify(body)).find((body) => body.includes(id));
    expect(sent).toMatch(/"Wisdom tooth removal"/);
  },
);
