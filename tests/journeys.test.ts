// The main journeys, in every engine. The other browser tests go deeper, in Chromium alone.
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { addDays, momentAt } from "~/domain/time";
import { arrive, current, PASSWORD, staffAt } from "./support/desk";
import { ENGINES } from "./support/engines";
import { FORMS } from "./support/forms";
import { runSite } from "./support/site";
import { visitorUsing } from "./support/visitor";

// WebKit's driver cannot set a page's clock, so the site runs on the real one. This is a Wednesday, a week or two on.
const date = addDays(momentAt(Date.now()).date, 17 - new Date(momentAt(Date.now()).date).getUTCDay());
const onOurDate = (fields) => (fields.date ? { ...fields, date } : fields);
const SEND = "main form button[type=submit]";

test("every engine is on this machine, or the run says which is not", () => {
  const missing = ENGINES.filter(({ program }) => !program).map(({ name }) => name);
  for (const name of missing) process.stderr.write(`\n${name} is not installed, so the journeys did NOT run in it.\n`);
  expect(process.env.CI ? missing : [], "CI must run every engine").toEqual([]);
});

for (const { name, program, start } of ENGINES.filter((engine) => engine.program)) {
  describe(`in ${name}`, () => {
    let browser;
    let visitor;
    let site;
    beforeAll(async () => {
      site = await runSite({ now: Date.now() });
      browser = await start(program);
      visitor = visitorUsing(browser);
    });
    afterAll(async () => {
      await browser?.stop();
      await site.stop();
    });
    // A receipt moves on by itself, and would cut across the next test.
    afterEach(() => browser.goTo("about:blank"));

    /** Fills in and sends the form on show, and gives the stored request once its ID is on the page. */
    async function send(answers) {
      const earlier = new Set(site.stored().map(({ id }) => id));
      await visitor.fillIn(onOurDate(answers));
      await visitor.tap(SEND);
      const request = await vi.waitUntil(() => site.stored().find(({ id }) => !earlier.has(id)), 30_000);
      await visitor.read(request.id);
      return request;
    }

    test("a patient goes from the home page to a treatment, books it and is thanked", async () => {
      await visitor.open(`${site.url}/`);
      await visitor.tap("main a[href='/services/painless-rct-in-nagpur']");
      await visitor.arriveAt("/services/painless-rct-in-nagpur");
      await visitor.tap("main a.button-book");
      await visitor.arriveAt(FORMS.quick.path);
      const request = await send({ ...FORMS.quick.answers, phone: "90000 00003", treatment: "scaling" });
      await visitor.arriveAt("/thank-you");
      await visitor.read(request.id);
      expect(request.treatments).toEqual(["scaling"]);
    });

    test.each(Object.keys(FORMS))("the %s form sends", async (form) => {
      const { path, answers, stored } = FORMS[form];
      await visitor.open(site.url + path);
      expect(await send(answers)).toMatchObject(onOurDate(stored));
    });

    test("the drawer leads to another page", async () => {
      await visitor.open(`${site.url}/`);
      await visitor.tap("header summary", "Menu");
      await visitor.tap("header details[open] a[href='/about']");
      expect(await visitor.arriveAt("/about")).toBe(true);
    });

    test.each(["#general-dentistry", "#:~:text=Still%20not%20sure"])(
      "a link to %s finds its place, and scripts start",
      async (place) => {
        await visitor.open(`${site.url}/services${place}`);
        await expect.poll(() => visitor.run(() => scrollY)).toBeGreaterThan(1000);
      },
    );

    test("the blog is searched", async () => {
      await visitor.open(`${site.url}/blog`);
      await visitor.fillIn({ search: "xylophone" });
      await visitor.tap(SEND);
      await visitor.read("No blog posts found");
      await visitor.fillIn({ search: "root canal" });
      await visitor.tap(SEND);
      await visitor.tap("main a[href='/blog/root-canal-treatment-cost-nagpur']");
      expect(await visitor.arriveAt("/blog/root-canal")).toBe(true);
    });

    test("the treatments are filtered", async () => {
      await visitor.open(`${site.url}/services`);
      await visitor.fillIn({ category: "pediatric" });
      const shown = () =>
        [...document.querySelectorAll(".catalogue > section")].filter((one) => one.offsetHeight).map(({ id }) => id);
      await expect.poll(() => visitor.run(shown)).toEqual(["pediatric-dentistry"]);
    });

    test("the gallery's viewer opens, moves on and closes", async () => {
      await visitor.open(`${site.url}/gallery`);
      await visitor.tap("main li a[href^='/pictures']");
      const first = await visitor.until(() => document.querySelector("dialog[open] img")?.src);
      await visitor.tap("dialog button[aria-label^=Next]");
      await visitor.until((src) => document.querySelector("dialog[open] img").src !== src, first);
      await visitor.tap("dialog button[aria-label=Close]");
      expect(await visitor.until(() => !document.querySelector("dialog"))).toBe(true);
    });

    test("a picture that fails shows the placeholder", async () => {
      await visitor.open(`${site.url}/gallery`);
      await visitor.run(() => {
        const picture = document.querySelector("main img");
        picture.removeAttribute("srcset");
        picture.src = "/pictures/gone.webp";
        picture.scrollIntoView();
      });
      const background = () => getComputedStyle(document.querySelector("main img")).backgroundImage;
      await expect.poll(() => visitor.run(background)).toContain("image/svg");
      expect(await visitor.run(() => document.querySelector("main img").offsetHeight)).toBeGreaterThan(100);
    });

    test("every answer is open for a print, and folded again after it", async () => {
      await visitor.open(`${site.url}/services`);
      await visitor.tap(".faq summary");
      const openAfter = (type) => {
        dispatchEvent(new Event(type));
        return [...document.querySelectorAll(".faq")].map(({ open }) => open);
      };
      const printed = await visitor.run(openAfter, "beforeprint");
      expect(new Set(printed)).toEqual(new Set([true]));
      expect(await visitor.run(openAfter, "afterprint")).toEqual(printed.map((_, index) => index === 0));
    });

    test("staff sign in and confirm a request, and the patient cancels from the private page", async () => {
      await staffAt(site);
      await arrive(site, { date });
      const request = site.stored().find(({ name }) => name.startsWith("Meera"));
      await visitor.open(`${site.url}/desk`);
      await visitor.fillIn({ name: "Asha", password: PASSWORD });
      await visitor.tap(SEND);
      await visitor.read("Meera");
      await visitor.arriveAt("/desk");
      await visitor.tap("main a", "Confirm Meera");
      await visitor.tap("main button", "Confirm this visit");
      await visitor.read("Confirmed for Wednesday");

      await visitor.open(`${site.url}/visit/${request.token}`);
      await visitor.read("Your visit is confirmed");
      await visitor.tap("main summary", "Cancel this visit");
      await visitor.tap("main button[value=cancel]");
      await visitor.read("This visit is cancelled");
      expect(current(site, request).status).toBe("cancelled");
    });
  });
}
