import { expect, test } from "vitest";
import { linkTargetOf } from "./link-target";

test.each([
  [" www.ida.org.in ", "https://www.ida.org.in"],
  ["wa.me/919876543210?text=Hi", "https://wa.me/919876543210?text=Hi"],
  ["Https://example.com/A", "https://example.com/A"],
  ["asha@example.com", "mailto:asha@example.com"],
  ["98765 43210", "tel:+919876543210"],
  ["/fees#crowns", "/fees#crowns"],
  ["https://wa.me/{clinic.whatsapp}", "https://wa.me/{clinic.whatsapp}"],
  ...["", "our fees", "fees", "123", "javascript:alert(1)", "data:text/html,a", "//example.com"].map((no) => [
    no,
    null,
  ]),
])("%j leads to %j", (typed, target) => {
  expect(linkTargetOf(typed)).toBe(target);
});
