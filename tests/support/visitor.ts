// What a person does on a page, written once over the calls that every engine in engines.ts has.
import { vi } from "vitest";

const PATIENCE = { timeout: 30_000, interval: 50 };

/** Runs in the page. Marks the first match that has the text, once it is still and nothing covers it. */
async function aimAt(selector, text) {
  document.querySelector("[data-aim]")?.removeAttribute("data-aim");
  for (const element of document.querySelectorAll(selector)) {
    if (!element.textContent.includes(text) || element.getClientRects().length === 0) continue;
    element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const before = JSON.stringify(element.getClientRects()[0]);
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const box = element.getClientRects()[0];
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (JSON.stringify(box) !== before || !element.contains(onTop)) continue;
    element.setAttribute("data-aim", "");
    return true;
  }
  return false;
}

/** Runs in the page. Each engine has its own picker for a list or a date, which no driver can reach. */
function pick(selector, value) {
  const field = document.querySelector(selector);
  // The prototype's setter, or React would take the event for no change.
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), "value").set.call(field, value);
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

export function visitorUsing(browser) {
  /** Asks again after an error too, as a page that is being left cannot answer. */
  const until = (script, ...values) =>
    vi.waitFor(async () => {
      const result = await browser.run(script, ...values);
      if (!result) throw new Error(`Never true for ${JSON.stringify(values)}: ${script.name || script}`);
      return result;
    }, PATIENCE);

  const arriveAt = (path) =>
    until(
      (start) =>
        location.pathname.startsWith(start) &&
        document.documentElement.matches("[data-hydrated]:not(.first-screen, .stand-ins)"),
      path,
    );

  async function tap(selector, text = "") {
    await until(aimAt, selector, text);
    await browser.click("[data-aim]");
  }

  async function answer(name, value) {
    const field = `main [name="${name}"]`;
    const type = await until((selector) => document.querySelector(selector)?.type, field);
    if (type === "select-one" || type === "date") return browser.run(pick, field, value);
    if (type !== "radio" && type !== "checkbox") {
      await browser.run(pick, field, "");
      return browser.type(field, value);
    }
    for (const option of [value].flat().map((one) => `${field}[value="${one}"]`)) {
      if (!(await browser.run((selector) => document.querySelector(selector)?.checked, option))) await tap(option);
    }
  }

  return {
    until,
    arriveAt,
    tap,
    run: browser.run,
    async open(url) {
      await browser.goTo(url);
      await arriveAt(new URL(url).pathname);
    },
    async fillIn(answers) {
      for (const [name, value] of Object.entries(answers)) await answer(name, value);
    },
    read: (text) => until((wanted) => document.querySelector("main").textContent.includes(wanted), text),
  };
}
