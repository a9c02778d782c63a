// The four forms as a patient meets them, for tests on the server and on the export.
import { expect } from "vitest";
import { openPage } from "./browser";

const PERSON = { phone: "90000 00001", email: "Asha@Example.com" };
const EMAIL_REFUSED = "Please enter a valid email address.";
const PHONE_REFUSED = "Please enter a valid phone number.";
const WINDOW_REFUSED = "Please select a preferred time slot.";

export const FORMS = {
  exact: {
    path: "/appointment-request",
    answers: {
      fullName: "Asha Deshmukh",
      ...PERSON,
      branch: "itwari",
      date: "2027-03-10",
      timeSlot: "7:00 PM",
      treatmentType: "root-canal",
    },
    stored: { form: "exact", branch: "itwari", date: "2027-03-10", time: 19 * 60, treatments: ["root-canal"] },
    validation: [
      "Full name must be at least 2 characters.",
      "Please enter a valid Indian phone number.",
      EMAIL_REFUSED,
      "Please select an appointment date.",
      "Please select an appointment time.",
      "Please select a treatment type.",
    ],
  },
  family: {
    path: "/appointment-booking",
    answers: {
      bookingPersonName: "Ravi Deshmukh",
      bookingPersonPhone: "90000 00002",
      email: PERSON.email,
      patientName: "Asha Deshmukh",
      patientPhone: PERSON.phone,
      branch: "jaripatka",
      date: "2027-03-10",
      timeSlot: "evening",
      treatments: ["scaling", "braces"],
    },
    stored: {
      form: "family",
      bookerName: "Ravi Deshmukh",
      bookerPhone: "+91-9000000002",
      window: "evening",
      treatments: ["scaling", "braces"],
    },
    validation: [
      "Name must be at least 2 characters.",
      PHONE_REFUSED,
      EMAIL_REFUSED,
      "Patient name must be at least 2 characters.",
      PHONE_REFUSED,
      "Please select a preferred appointment date.",
      WINDOW_REFUSED,
      "Please select at least one treatment.",
    ],
  },
  quick: {
    path: "/book-appointment",
    answers: { name: "Asha Deshmukh", ...PERSON, treatment: "checkup", timeSlot: "morning" },
    stored: { form: "quick", branch: null, date: null, window: "morning", treatments: ["checkup"] },
    validation: [
      "Name must be at least 2 characters.",
      PHONE_REFUSED,
      EMAIL_REFUSED,
      "Please select a treatment.",
      WINDOW_REFUSED,
    ],
  },
  contact: {
    path: "/contact",
    answers: {
      name: "Asha Deshmukh",
      email: PERSON.email,
      phone: PERSON.phone,
      subject: "Parking",
      message: "Is there any?",
    },
    stored: { form: "contact", subject: "Parking", message: "Is there any?" },
    // The browser itself refuses empty fields here, so these pass it and fail our rules.
    poorAnswers: { name: "   ", email: "asha@example", message: " " },
    validation: ["Please enter your name.", EMAIL_REFUSED, "Please enter your message."],
  },
};

export const ASHA = { name: "Asha Deshmukh", phone: "+91-9000000001", email: "asha@example.com" };

export async function fillIn(page, answers) {
  for (const [name, value] of Object.entries(answers)) {
    const control = page.locator(`form [name="${name}"]`).first();
    const type = await control.evaluate((element) => element.type);
    if (type === "select-one") await control.selectOption(value);
    else if (type !== "radio" && type !== "checkbox") await control.fill(value);
    else for (const one of [value].flat()) await page.locator(`[name="${name}"][value="${one}"]`).check();
  }
}

/** Gives a function that opens a form of this site in a new tab, and fills it in. */
export function formFiller(newTab, site) {
  return async (form, answers = {}, tab = {}) => {
    const page = await newTab(tab);
    await (tab.javaScriptEnabled === false ? page.goto(site.url + form.path) : openPage(page, site.url + form.path));
    await fillIn(page, { ...form.answers, ...answers });
    return page;
  };
}

export function answersOn(page) {
  return page.evaluate(() => {
    const data = new FormData(document.querySelector("main form"));
    const several = (name) => (name === "treatments" ? data.getAll(name) : data.get(name));
    return Object.fromEntries([...data.keys()].map((name) => [name, several(name)]));
  });
}

/** Posts the quick form, with no browser. */
export function book(url, name) {
  const body = new URLSearchParams({ ...FORMS.quick.answers, name });
  return fetch(url + FORMS.quick.path, { method: "POST", body, redirect: "manual" });
}

async function tabTo(page, selector) {
  for (let presses = 0; presses < 80; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${selector}`);
}

async function arrowTo(page, value) {
  for (let presses = 0; presses < 40; presses++) {
    if ((await page.evaluate(() => document.activeElement.value)) === value) return;
    await page.keyboard.press("ArrowDown");
  }
  throw new Error(`The arrow keys never reached ${value}`);
}

export async function typeIn(page, answers) {
  const { keyboard } = page;
  for (const [name, value] of Object.entries(answers)) {
    if (Array.isArray(value)) {
      for (const one of value)
        await tabTo(page, `[name="${name}"][value="${one}"]`).then(() => keyboard.press("Space"));
      continue;
    }
    await tabTo(page, `[name="${name}"]`);
    const type = await page.evaluate(() => document.activeElement.type);
    if (type === "radio" || type === "select-one") await arrowTo(page, value);
    if (type === "radio") await keyboard.press("Space");
    else if (type === "date") await keyboard.type(value.replace(/(\d+)-(\d+)-(\d+)/, "$2$3$1"));
    else if (type !== "select-one") await keyboard.press("Control+a").then(() => keyboard.type(value));
  }
}

export function send(page) {
  return page.locator("form button[type=submit]").click();
}

export async function sendByKeyboard(page) {
  await tabTo(page, "form button[type=submit]");
  await page.keyboard.press("Enter");
}

/** Each message is in the summary, and again beside its field. */
export async function expectRefusals(page, messages) {
  await expect.poll(() => page.locator("form [role=alert] li").allTextContents()).toEqual(messages);
  expect(await page.locator("form [id$=-error]").allTextContents()).toEqual(messages);
}

/** Waits for the receipt of any form and gives its ID. */
export async function receiptId(page) {
  const text = await page.locator("main").getByText(/DENT-/).first().textContent();
  return text.match(/DENT-[A-Z\d]{6}-[A-Z\d]+/)[0];
}
