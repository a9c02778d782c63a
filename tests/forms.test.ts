import { describe, expect, test } from "vitest";
import {
  axeFindings,
  DESKTOP,
  focusedText,
  holdScripts,
  hydrated,
  openPage,
  PHONE,
  withBrowser,
} from "./support/browser";
import { ASHA, expectRefusals, FORMS, fillIn, receiptId, send, sendByKeyboard, typeIn } from "./support/forms";
import { siteForFile } from "./support/site";

const newTab = withBrowser();
const site = await siteForFile();

describe.each(Object.entries(FORMS))("the %s form", (_name, form) => {
  async function expectStored(page) {
    const id = await receiptId(page);
    // A key press keeps the receipt on the screen.
    await page.keyboard.press("Shift");
    expect(site.stored()).toMatchObject([{ ...ASHA, ...form.stored, id, suspectedSpam: false }]);
  }

  async function beRefused(page) {
    await fillIn(page, form.poorAnswers ?? {});
    await send(page);
    await expectRefusals(page, form.validation);
    expect(await page.title()).toMatch(/^Error: /);
  }

  describe.each([PHONE, DESKTOP])("at $width px", (viewport) => {
    test("with scripts, and axe finds nothing in any state", async () => {
      const page = await newTab({ viewport });
      await openPage(page, site.url + form.path);
      expect(await axeFindings(page)).toEqual([]);
      await beRefused(page);
      expect(await axeFindings(page)).toEqual([]);
      await fillIn(page, form.answers);
      await send(page);
      await expectStored(page);
      expect(await page.title()).not.toMatch(/^Error: /);
      expect(await axeFindings(page)).toEqual([]);
    });

    test("without scripts, leaving nothing personal in the address", async () => {
      const page = await newTab({ viewport, javaScriptEnabled: false });
      await page.goto(site.url + form.path);
      await beRefused(page);
      await fillIn(page, form.answers);
      await send(page);
      await expectStored(page);
      expect(page.url().replace(site.url, "")).toMatch(/^(\/thank-you|\/contact\?sent#message)$/);
    });

    test("with scripts that arrive after the answers", async () => {
      const page = await newTab({ viewport });
      const release = await holdScripts(page);
      await page.goto(site.url + form.path, { waitUntil: "domcontentloaded" });
      await beRefused(page);
      await fillIn(page, form.answers);
      release();
      await hydrated(page);
      await send(page);
      await expectStored(page);
    });

    test("by keyboard alone", async () => {
      const page = await newTab({ viewport });
      await openPage(page, site.url + form.path);
      await typeIn(page, form.poorAnswers ?? {});
      await sendByKeyboard(page);
      await expectRefusals(page, form.validation);
      expect(await focusedText(page)).toMatch(/^Please check these answers/);
      await typeIn(page, form.answers);
      await sendByKeyboard(page);
      await expectStored(page);
      expect(await focusedText(page)).toMatch(/^(Appointment Request Received!|Thank you!)/);
    });
  });
});
