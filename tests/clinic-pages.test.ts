import { brotliCompressSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { axeFindings, DESKTOP, openPage, scrollsSideways, withBrowser } from "./support/browser";
import { graphOf, hrefs, serving } from "./support/pages";
import { runSite } from "./support/site";

const newTab = withBrowser();

const servingEdited = (edits) => serving(newTab, () => runSite({ edits }));

const sectionOf = (page, heading) =>
  page.locator("main section", { has: page.getByRole("heading", { name: heading }) });

describe("the sample", () => {
  const site = serving(newTab);

  test("the home page has six services, three dentists and two reviews, and fades in from readable", async () => {
    const page = await site.open("/");
    expect(await hrefs(sectionOf(page, "What can we help with?").locator("h3 a"))).toEqual(
      [
        "painless-rct",
        "pediatric-dentistry",
        "full-mouth-implants",
        "dental-implants",
        "orthodontics",
        "cosmetic-dentistry",
      ].map((slug) => `/services/${slug}-in-nagpur`),
    );
    expect(await sectionOf(page, "Who you will meet").locator("li").count()).toBe(3);
    expect(await page.locator("blockquote").count()).toBe(2);

    const fade = await page.locator(".fade-in").evaluate((element) => {
      element.style.animationName = "none";
      element.getAnimations();
      element.style.animationName = "";
      const { effect } = element.getAnimations()[0];
      return { lasts: effect.getTiming().duration, from: effect.getKeyframes()[0].opacity };
    });
    expect(fade).toEqual({ lasts: 500, from: "0.6" });
  });

  test("Meet Our Team glides to the four dentists, clear of the header", async () => {
    const page = await site.open("/about");
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).scrollBehavior)).toBe("smooth");
    await page.getByRole("link", { name: "Meet Our Team" }).click();
    await expect.poll(async () => Math.round((await page.locator("#team").boundingBox()).y)).toBe(96);
    expect(await page.locator("#team li").count()).toBe(4);
  });

  test("each branch says when it opens, and leads to the map and to a form with it chosen", async () => {
    const page = await site.open("/clinics");
    const branch = sectionOf(page, "Jaripatka").first();
    await branch.getByText("Opens today 7 PM").waitFor();
    expect(await hrefs(branch.locator("a[target=_blank]"))).toEqual([
      expect.stringContaining("/maps/dir/?api=1&destination=Jaripatka"),
      expect.stringContaining("/maps/search/?api=1&query=Jaripatka"),
    ]);
    await branch.getByRole("link", { name: "Book at Jaripatka" }).click();
    expect(await page.getByRole("radio", { name: /Jaripatka/ }).isChecked()).toBe(true);
  });

  test.each(["/", "/clinics"])("%s describes the clinic and each branch to search engines", async (path) => {
    const [clinic, itwari, jaripatka, ...others] = graphOf(await site.html(path));
    expect(others).toEqual([]);
    expect(clinic).toMatchObject({ "@type": "Organization", name: "Nagpur Family Dental" });
    expect(clinic).not.toHaveProperty("openingHoursSpecification");
    expect([itwari, jaripatka]).toMatchObject(
      ["440002", "440014"].map((postalCode) => ({ "@type": "Dentist", priceRange: "₹₹", address: { postalCode } })),
    );
    expect(JSON.stringify([itwari, jaripatka])).not.toContain("Sunday");
    expect(clinic).not.toHaveProperty("aggregateRating");
    expect(jaripatka.parentOrganization).toEqual({ "@id": clinic["@id"] });
    expect(itwari.openingHoursSpecification).toMatchObject([
      { opens: "10:00", closes: "15:00", dayOfWeek: expect.not.arrayContaining(["Sunday"]) },
      { opens: "18:00", closes: "21:00" },
    ]);
  });

  test("the offers page prices three plans, and opens one answer at a time", async () => {
    const page = await site.open("/dental-ads");
    const plans = sectionOf(page, "Dental health plans").locator("> ul > li");
    expect(await plans.allTextContents()).toEqual([
      expect.stringMatching(/^Basic.*₹999.*₹1,500/),
      expect.stringMatching(/^RecommendedAdvanced.*₹1,999.*₹3,000/),
      expect.stringMatching(/^Complete.*₹3,499.*₹5,000/),
    ]);
    expect(await page.locator("main a[href^='/services#']").count()).toBe(6);

    const questions = page.locator("main summary");
    expect(await questions.count()).toBe(6);
    await questions.nth(0).click();
    await questions.nth(1).click();
    expect(await page.locator("main details[open]").allTextContents()).toEqual([
      expect.stringMatching(/^Are fillings/),
    ]);
    await questions.nth(1).click();
    expect(await page.locator("main details[open]").count()).toBe(0);
  });

  test.each(["/privacy-policy", "/terms-of-service"])(
    "%s is dated and gives one e-mail and one phone",
    async (path) => {
      const page = await site.open(path);
      expect(await page.locator("main").textContent()).toContain("Last Updated: January, 2027");
      expect(await hrefs(page.locator("main a:not([href^='/'])"))).toEqual([
        "mailto:hello@example.com",
        "tel:+910000000000",
      ]);
    },
  );

  test("the viewer steps round the pictures and returns the focus", async () => {
    const page = await site.open("/gallery");
    const tile = page.getByRole("link", { name: /Reception$/ });
    const viewer = page.getByRole("dialog", { name: "Picture viewer" });
    await tile.click();
    expect(await viewer.textContent()).toBe("ReceptionDrawing1 of 10");
    expect(await axeFindings(page)).toEqual([]);

    await page.keyboard.press("ArrowLeft");
    expect(await viewer.textContent()).toBe("Tea breakDrawing10 of 10");
    await viewer.getByRole("button", { name: "Next" }).click();
    expect(await viewer.getByRole("status").textContent()).toBe("1 of 10");

    for (const close of [
      () => page.keyboard.press("Escape"),
      () => viewer.getByRole("button", { name: "Close" }).click(),
    ]) {
      await close();
      await expect.poll(() => page.locator("main dialog").count()).toBe(0);
      expect(await tile.evaluate((link) => link === document.activeElement)).toBe(true);
      await page.keyboard.press("Enter");
    }
  });

  test("Back closes the viewer where the page was, and a closed viewer leaves no step behind", async () => {
    const page = await site.open("/about");
    await openPage(page, `${site.url}/gallery`);
    const tile = page.getByRole("link", { name: /Tea break$/ });
    const viewer = page.getByRole("dialog");
    await tile.click();
    const top = await page.evaluate(() => scrollY);
    await page.keyboard.press("ArrowLeft");
    await page.goBack();
    await viewer.waitFor({ state: "detached" });
    expect([page.url(), await page.evaluate(() => scrollY)]).toEqual([`${site.url}/gallery`, top]);
    expect(await tile.evaluate((link) => link === document.activeElement)).toBe(true);

    await page.goForward();
    await viewer.waitFor();
    await page.reload();
    await viewer.getByRole("button", { name: "Close" }).click();
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.goBack();
    expect(page.url()).toBe(`${site.url}/about`);
  });

  test("figures are grouped as in India, and the office's hours are named as the phone's", async () => {
    const html = await site.html("/");
    for (const words of ["1,00,000+", "25,000+", "Office hours (phone)"]) expect(html).toContain(words);
  });

  test("the rooms carousel loads as it nears the screen, keeps its place and stops at each end", async () => {
    const page = await newTab();
    const waiting = [];
    await page.route(/carousel-engine/, (route) => waiting.push(route));
    await openPage(page, `${site.url}/`);
    expect(waiting).toEqual([]);

    const carousel = page.getByRole("region", { name: "Inside the clinic" });
    const second = carousel.locator("img").nth(1);
    const left = async () => Math.round((await second.boundingBox()).x);
    await carousel.locator("[tabindex]").focus();
    await page.keyboard.press("ArrowRight");
    await expect.poll(left).toBe(20);
    await expect.poll(() => waiting.length).toBe(1);
    await waiting[0].continue();

    const place = () => carousel.getByRole("status").textContent();
    expect(await place()).toBe("2 of 5");
    await expect.poll(left).toBe(20);
    const [previous, next] = ["Previous", "Next"].map((name) => carousel.getByRole("button", { name }));
    await previous.click();
    expect([await place(), await previous.isDisabled(), await next.isDisabled()]).toEqual(["1 of 5", true, false]);
    for (let press = 0; press < 6; press++) await page.keyboard.press("ArrowRight");
    expect([await place(), await previous.isDisabled(), await next.isDisabled()]).toEqual(["5 of 5", false, true]);
  });

  test("the reviews carousel loops, and has no arrows while all three are in view", async () => {
    const page = await site.open("/gallery");
    const carousel = page.getByRole("region", { name: "What patients say" });
    await carousel.scrollIntoViewIfNeeded();
    await carousel.getByRole("button", { name: "Previous" }).click();
    expect(await carousel.getByRole("status").textContent()).toBe("3 of 3");

    await page.setViewportSize(DESKTOP);
    await expect.poll(() => carousel.getByRole("button").count()).toBe(0);
    await page.setViewportSize({ width: 800, height: 900 });
    await carousel.getByRole("button", { name: "Previous" }).click();
    expect(await carousel.getByRole("status").textContent()).toBe("3 of 3");
  });
});

describe("a clinic with everything switched off", () => {
  const site = servingEdited({
    "clinic.yaml": (text) =>
      text.replace(/(testimonials|ratings|offers): yes/g, "$1: no").replace(/https:..example.*/g, ""),
    "team.yaml": () => "",
    "gallery.yaml": () => "",
  });

  test("has no offers page, and no section with nothing in it", async () => {
    expect((await site.get("/dental-ads")).status).toBe(404);
    for (const path of ["/", "/about", "/gallery"]) {
      const page = await site.open(path);
      expect(await page.locator("main").textContent()).not.toMatch(
        /patients say|4\.9|Meet Our Team|Who you will meet|Meet the dentists|Inside the clinic|Featured|to Submit|Follow us/,
      );
    }
  });
});

describe("a clinic with odd hours, three branches and 200 pictures", () => {
  const sadar = `  sadar:
    name: Sadar
    address: Residency Road, Nagpur
    hours:
      Mon-Wed: 6:30 am - 7 am, 8:15 pm - 11:45 pm
      Sun: 9 am - 5 pm
`;
  const picture = (_, index) => `p${index}: { picture: clinic/reception.svg, alt: Room ${index}, category: clinic }\n`;
  const site = servingEdited({
    "clinic.yaml": (text) =>
      text
        .replace("\nbranches:\n", `$&${sadar}`)
        .replace(/facebook: .*/, "facebook:")
        .replace(/instagram: .*/, "instagram: https://www.instagram.com/example"),
    "gallery.yaml": (text) => text + Array.from({ length: 190 }, picture).join(""),
  });

  test.each([320, 1024, 1920])("every bar lies within its day at %i px", async (width) => {
    const page = await site.open("/clinics", { viewport: { width, height: 900 } });
    const band = sectionOf(page, "The day at a glance");
    expect(await band.locator("li").first().textContent()).toMatch(
      /Mon–Wed 6:30–7 AM and 8:15–11:45 PM.*Sun 9 AM–5 PM/,
    );
    const fits = await band
      .locator("li [style]")
      .evaluateAll((bars) =>
        bars.map((bar) => bar.offsetLeft >= 0 && bar.offsetLeft + bar.offsetWidth <= bar.parentElement.offsetWidth + 1),
      );
    expect(fits).toEqual(Array(6).fill(true));
    expect(await scrollsSideways(page)).toBe(false);
  });

  test("the gallery is spread over light pages, and links to the clinic's profile", async () => {
    const page = await site.open("/gallery");
    expect(await hrefs(page.getByRole("link", { name: /Follow us/ }))).toEqual(["https://www.instagram.com/example"]);
    await page.getByRole("link", { name: "Page 10" }).click();
    await page.waitForURL("**/gallery/10");
    expect(await page.locator("main li img").count()).toBe(11);
    for (const path of ["/", "/gallery"]) expect(brotliCompressSync(await site.html(path)).length).toBeLessThan(27_000);
  });
});
