import { expect, onTestFinished, test } from "vitest";
import { wordingIn } from "~/content/wording";
import { requestLines } from "~/i18n/wording";
import { patientCopyParams, templateParams } from "~/providers/emailjs";
import { site } from "../../tests/support/delivery";
import { aRequest } from "../../tests/support/store";
import { answersKey, REQUEST_FIELDS, visibleTo } from "./request-fields";

const english = wordingIn("en", site);
const typed = {
  name: "Typed",
  phone: "Typed",
  email: "Typed",
  bookerName: "Typed",
  bookerPhone: "Typed",
  subject: "Typed",
  message: "Typed",
};

test.each([
  ["unverified", []],
  ["link", ["name"]],
  ["sender", ["name", "phone", "bookerName", "bookerPhone", "subject", "message", "email"]],
])("of the typed fields, %s sees %j, and nothing that is not a field", (audience, names) => {
  const visible = visibleTo(audience, aRequest({ ...typed, token: "Typed" }));
  expect(Object.keys(visible).filter((name) => visible[name] === "Typed")).toEqual(names);
});

test("a field that is added reaches those whom it lists, and no other", () => {
  REQUEST_FIELDS.allergies = { blank: "", audiences: ["staff"], heading: "Allergies", label: "subject" };
  onTestFinished(() => delete REQUEST_FIELDS.allergies);
  const request = aRequest({ allergies: "Penicillin" });
  const shows = (anything) => JSON.stringify(anything).includes("Penicillin");
  expect(["staff", "sender", "link", "unverified"].map((one) => shows(requestLines(request, one, english)))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect([templateParams, patientCopyParams].map((params) => shows(params(request, "ID", english)))).toEqual([
    true,
    false,
  ]);
  expect(answersKey(request)).not.toBe(answersKey(aRequest()));
});
