import { expect, test } from "vitest";
import { NOON } from "../../tests/support/clock";
import { aRequest } from "../../tests/support/store";
import { kindsAfter, planMessages } from "./plan";

const SET = { smtp: {}, formspree: { contactId: "c", bookingId: "b" }, emailJs: { patientTemplate: "p" } };

function plan(form, names) {
  const settings = Object.fromEntries(Object.keys(SET).map((name) => [name, names.includes(name) ? SET[name] : null]));
  return planMessages(["request", "received"], aRequest({ form }), settings, NOON).map(
    ({ kind, channel }) => `${kind} ${channel}`,
  );
}

test.each([
  ["exact", "smtp formspree emailJs", ["request smtp", "request emailjs", "received smtp"]],
  ["quick", "smtp formspree emailJs", ["request smtp", "request formspree", "received smtp"]],
  ["exact", "smtp formspree", ["request smtp", "received smtp"]],
  ["exact", "formspree emailJs", ["request emailjs", "received emailjs"]],
  ["family", "formspree emailJs", ["request formspree"]],
  ["exact", "formspree", ["request formspree"]],
  ["quick", "emailJs", ["request emailjs", "received emailjs"]],
  ["contact", "emailJs", ["request emailjs"]],
  ["contact", "smtp", ["request smtp", "received smtp"]],
])("the %s form with %s", (form, names, expected) => {
  expect(plan(form, names)).toEqual(expected);
});

test("a visit confirmed after its reminder was due gets no reminder", () => {
  const kinds = (date) =>
    planMessages(kindsAfter("confirmed"), aRequest({ appointment: { date, time: 600 } }), SET, NOON).map(
      ({ kind }) => kind,
    );
  expect(kinds("2027-03-02")).toEqual(["confirmed"]);
  expect(kinds("2027-03-03")).toEqual(["confirmed", "reminder"]);
});
