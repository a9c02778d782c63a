import { expect } from "vitest";
import { hydrated } from "./browser";
import { PASSWORD } from "./desk";
import { fillIn } from "./forms";

export const press = (page, name) => page.getByRole("button", { name }).click();
export const mainText = (page) => expect.poll(() => page.locator("main").innerText());
// As when staff come back to the tab, which spares the test the wait between refreshes.
export const refresh = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

export async function atSignIn(page) {
  await page.waitForURL("**/desk/sign-in*");
  await hydrated(page);
}

export async function signInAgain(page) {
  await atSignIn(page);
  await fillIn(page, { name: "Asha", password: PASSWORD });
  await press(page, "Sign in");
  await page.getByText("Signed in as").waitFor();
  await hydrated(page);
}
