// The colour schemes and motifs of look.yaml, in a browser.
import { expect, test } from "vitest";
import { SCHEMES } from "~/domain/colour-schemes";
import { servicePath } from "~/domain/paths";
import { axeFindings, openPage, withBrowser } from "./support/browser";
import { sampleCopy } from "./support/content";
import { servingCopy } from "./support/pages";

const newTab = withBrowser();
const rgb = (hex) =>
  `rgb(${hex
    .match(/\w\w/g)
    .map((pair) => Number.parseInt(pair, 16))
    .join(", ")})`;
const backgroundOf = (locator) => locator.first().evaluate((element) => getComputedStyle(element).backgroundColor);

test.each([
  ["blue", "no"],
  ["green", "yes"],
  ["plum", "no"],
])("%s, with orangeMotifs: %s, passes axe and keeps emergencies red", { timeout: 90_000 }, async (colours, motifs) => {
  const content = await sampleCopy();
  await content.write("look.yaml", `colours: ${colours}\norangeMotifs: ${motifs}\n`);
  const { url } = await servingCopy(content);
  const { tokens } = SCHEMES[colours];
  const page = await newTab();

  for (const path of [servicePath("dental-implants-in-nagpur"), "/book-appointment", "/"]) {
    await openPage(page, url + path);
    expect(await axeFindings(page), path).toEqual([]);
    expect(await backgroundOf(page.locator("body"))).toBe(rgb(tokens.paper));
    expect(await page.locator("meta[name=theme-color]").getAttribute("content")).toBe(tokens.plaster);
    const shown = await page.locator('.sprig:visible, circle[stroke="#f78c1e"]').count();
    expect(shown > 0, path).toBe(motifs === "yes");
  }
  expect(await backgroundOf(page.locator(".on-dark.bg-floor"))).toBe(rgb(tokens.floor));

  await openPage(page, `${url}/emergency`);
  expect(await backgroundOf(page.locator(".on-dark.bg-oxide"))).toBe(rgb("#a3422a"));
});
