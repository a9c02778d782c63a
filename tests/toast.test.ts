import { expect, test } from "vitest";
import { axeFindings, focusedText, withBrowser } from "./support/browser";
import { serving } from "./support/pages";

const site = serving(withBrowser());
const SHOWN_MS = 3000;

async function withToasts(count, options = {}) {
  const page = await site.open("/blog/root-canal-treatment-cost-nagpur", {
    permissions: ["clipboard-write"],
    ...options,
  });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const toasts = page.locator("[aria-live] > [data-tone]");
  for (let shown = 1; shown <= count; shown++) {
    await page.getByRole("button", { name: "Copy link" }).press("Enter");
    await toasts.nth(Math.min(shown, 5) - 1).waitFor();
  }
  return { page, toasts };
}

test("at most five toasts show, and they pass axe", async () => {
  const { page, toasts } = await withToasts(7);
  expect(await toasts.count()).toBe(5);
  await page.keyboard.press("F8");
  await page.clock.resume();
  expect(await axeFindings(page)).toEqual([]);
});

test("F8 goes to the newest toast, which stays until Escape takes the focus back", async () => {
  const { page, toasts } = await withToasts(2);
  await page.keyboard.press("F8");
  await page.clock.runFor(SHOWN_MS * 3);
  await expect.poll(() => toasts.count()).toBe(1);
  await page.keyboard.press("Escape");
  await expect.poll(() => toasts.count()).toBe(0);
  expect(await focusedText(page)).toBe("Copy link");
});

test("a toast is not printed, and a touch does not keep it", async () => {
  const { page, toasts } = await withToasts(1, { hasTouch: true, isMobile: true });
  await toasts.tap({ position: { x: 20, y: 20 } });
  await page.emulateMedia({ media: "print" });
  expect(await toasts.isVisible()).toBe(false);
  await page.clock.runFor(SHOWN_MS);
  await expect.poll(() => toasts.count()).toBe(0);
});

test("a toast stays under the mouse and after a short swipe, and goes with a long one or its button", async () => {
  const { page, toasts } = await withToasts(2);
  async function swipe(distance) {
    await toasts.first().hover({ position: { x: 20, y: 20 } });
    const { x, y } = await toasts.first().boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + 20 + distance, y + 20, { steps: 4 });
    await page.mouse.up();
  }
  await swipe(40);
  expect(await toasts.count()).toBe(2);
  await swipe(60);
  await expect.poll(() => toasts.count()).toBe(1);

  await page.clock.runFor(SHOWN_MS * 2);
  await toasts.getByRole("button", { name: "Close" }).click();
  await expect.poll(() => toasts.count()).toBe(0);
});
