import { expect, test } from "vitest";
import { openPage, withBrowser } from "./support/browser";
import { AS_ASKED, arrive, staffAt } from "./support/desk";
import { siteForTest } from "./support/site";

const newTab = withBrowser();
/** A4 inside its margins. */
const PAPER = { width: 703, height: 1032 };

async function printedDay(count, name, notes) {
  const site = await siteForTest();
  const asha = await staffAt(site);
  const alongside = [];
  for (let index = 0; index < count; index++) {
    const request = await arrive(site, { name: `${name} ${index}` });
    await asha.act(request, "book", { ...AS_ASKED, alongside });
    for (const note of notes) await asha.act(request, "note", { note });
    alongside.push(request.id);
  }
  const page = await newTab({ viewport: PAPER });
  await page.context().addCookies(asha.cookies);
  await openPage(page, `${site.url}/desk/day?date=2027-03-10`);
  await page.emulateMedia({ media: "print" });
  const pdf = await page.pdf({ preferCSSPageSize: true });
  return { page, sheets: pdf.toString("latin1").match(/\/Type \/Page\b/g).length };
}

test.each([3, 20])("a plain day of %d visits takes one sheet for each branch", async (count) => {
  expect((await printedDay(count, "Meera Joshi", [])).sheets).toBe(2);
});

test("a full day takes more sheets, and prints every name and every note whole", async () => {
  const name = `लांब नाव Long Name ${"W".repeat(40)}`;
  const notes = ["Allergic to penicillin", "A long note. ".repeat(20).trim()];
  const { page, sheets } = await printedDay(25, name, notes);
  expect(sheets).toBeGreaterThan(3);

  const rows = await page.locator("tbody tr").evaluateAll((all) =>
    all.map((row) => ({
      text: row.textContent,
      staysOnOneSheet: getComputedStyle(row).breakInside === "avoid",
      isCut: [...row.querySelectorAll("*")].some(
        (part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth,
      ),
    })),
  );
  const text = expect.stringMatching(new RegExp([name, ...notes].join(".*"), "s"));
  expect(rows).toEqual(Array(25).fill({ text, staysOnOneSheet: true, isCut: false }));
  expect(await page.locator("thead").first().innerText()).toMatch(/Itwari.*10 March.*Patient/s);
});
