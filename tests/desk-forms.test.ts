import { beforeEach, expect, test } from "vitest";
import { listClosures } from "~/store/closures";
import { historyOf } from "~/store/history";
import { hydrated, openPage, withBrowser } from "./support/browser";
import { AS_ASKED, arrive, current, PASSWORD, staffAt } from "./support/desk";
import { mainText, press } from "./support/desk-tab";
import { fillIn } from "./support/forms";
import { siteForTest } from "./support/site";

const newTab = withBrowser();

let site;
let asha;
let meera;
beforeEach(async () => {
  site = await siteForTest();
  asha = await staffAt(site);
  meera = await arrive(site);
});

async function open(path, options = {}) {
  const page = await newTab(options);
  await page.context().addCookies(asha.cookies);
  await (options.javaScriptEnabled === false ? page.goto(site.url + path) : openPage(page, site.url + path));
  return page;
}

const FORMS = {
  booking: {
    path: () => "/desk/new",
    typed: { name: "Vijay Rao", note: "Uses a wheelchair", ...AS_ASKED },
    button: "Book this visit",
    saved: () => site.stored().filter(({ name }) => name === "Vijay Rao"),
  },
  note: {
    path: () => `/desk/requests/${meera.id}`,
    typed: { note: "Uses a wheelchair" },
    button: "Add the note",
    saved: () => historyOf(site.server.db, meera.id),
  },
  correction: {
    path: () => `/desk/requests/${meera.id}/details`,
    typed: { name: "Mira Kale" },
    button: "Save the details",
    saved: () => historyOf(site.server.db, meera.id),
  },
  closure: {
    path: () => "/desk/closures",
    typed: { branch: "itwari", firstDay: "2027-03-10", reason: "Painting" },
    button: "Close the branch",
    saved: () => listClosures(site.server.db),
  },
};

test.each(Object.keys(FORMS))(
  "a %s outlasts a cut, a proxy's error and a lost reply, and is saved once",
  async (kind) => {
    const { path, typed, button, saved } = FORMS[kind];
    const page = await open(path());
    for (const [name, value] of Object.entries(typed)) {
      if (name === "branch") await page.locator(`label:has([name=branch][value=${value}])`).click();
      else await page.locator(`#field-${name}`).fill(value);
    }
    const faults = [
      (route) => route.abort(),
      (route) => route.fulfill({ status: 502 }),
      (route) => route.fetch({ maxRedirects: 0 }).then(() => route.abort()),
    ];
    const bodies = [];
    await page.route(site.url + path(), (route) => {
      bodies.push(route.request().postData());
      return faults[bodies.length - 1]?.(route) ?? route.continue();
    });
    for (const tries of [1, 2, 3]) {
      await press(page, button);
      await expect.poll(() => bodies).toHaveLength(tries);
      await mainText(page).toContain("may not have been saved");
    }
    await page
      .locator("button", { hasText: button.split(" ")[0] })
      .last()
      .click();
    await page.waitForURL(/done=|said=/);
    expect(bodies).toEqual(Array(4).fill(bodies[0]));
    expect(saved()).toHaveLength(1);
  },
);

test.each([true, false])(
  "an overtaken correction keeps both people's work (scripts: %s)",
  async (javaScriptEnabled) => {
    const path = `/desk/requests/${meera.id}/details`;
    const page = await open(path, { javaScriptEnabled });
    await fillIn(page, { name: "Mira Joshi", email: "mira@example.com" });
    const ravi = await staffAt(site, "Ravi");
    await ravi.post(path, { name: "Meera Kale", phone: "91234 56780", email: meera.email, version: 0 });

    await press(page, "Save the details");
    await mainText(page).toMatch(/Not saved: Ravi.*“Meera Kale”\. Saving replaces that.*91234 56780”\.\n/s);
    expect(await page.getByLabel("Patient's name").inputValue()).toBe("Mira Joshi");
    expect(current(site, meera).name).toBe("Meera Kale");
    await press(page, "Save the details");
    await mainText(page).toContain("The details are saved");
    expect(current(site, meera)).toMatchObject({
      name: "Mira Joshi",
      phone: "+91-9123456780",
      email: "mira@example.com",
    });
  },
);

test("a wrong present password is refused whatever the new one is, and only the same form counts as a double tap", async () => {
  const password = "three other words";
  const page = await open("/desk/password");
  const change = async (present, wanted) => {
    await fillIn(page, { current: present, password: wanted, again: wanted });
    await Promise.all([page.waitForEvent("load"), press(page, "Change the password")]);
    await hydrated(page);
  };
  await change("not the right one", PASSWORD);
  await mainText(page).toContain("That is not your present password");
  await change(PASSWORD, PASSWORD);
  await mainText(page).toContain("That is your password already");

  const key = await page.locator("[name=key]").inputValue();
  const tap = (present) => asha.post("/desk/password", { key, current: present, password, again: password });
  expect([(await tap(PASSWORD)).status, (await tap("not the right one")).status]).toEqual([303, 400]);
  await change(PASSWORD, password);
  await mainText(page).toContain("Your password is changed");

  await openPage(page, `${site.url}/desk/password`);
  await change(PASSWORD, password);
  await mainText(page).toContain("That is not your present password");
});
