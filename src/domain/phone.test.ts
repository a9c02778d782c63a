import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parsePhone, spacedPhone, telLink } from "./phone";

test.each([
  ["9100000001", "+91-9100000001"],
  ["+91 90000 00001", "+91-9000000001"],
  ["09000000001", "+91-9000000001"],
  ["९००००००००१", "+91-9000000001"],
  ["0091 (0) 90000–00001", "+91-9000000001"],
  ["\u202a+91 90000\u00a000001\u202c", "+91-9000000001"],
  ["0712-2000001", "+91-7122000001"],
  ["+44 20 7946 0000", "+442079460000"],
  ["+44 (0)7700 900123", "+447700900123"],
  ["+44 07700 900123", "+447700900123"],
  ["+971 (0)50 000 0001", "+971500000001"],
  ["+880 1700 000001", "+8801700000001"],
  ["+39 06 0000 0001", "+390600000001"],
  ["+1 202 555 0100", "+12025550100"],
])("%s is %s", (typed, phone) => {
  expect(parsePhone(typed)).toEqual({ phone });
});

test.each([
  ["90000000012", "long"],
  ["+91 90000 000012", "long"],
  ["900000000", "short"],
  ["+91 9000 0001", "short"],
  ["0900000001", "short"],
  ["call me", "unreadable"],
  ["", "unreadable"],
])("%s is refused as %s", (typed, problem) => {
  expect(parsePhone(typed)).toEqual({ problem });
});

const national = fc.stringMatching(/^[1-9]\d{9}$/);

test("every way of writing a number gives the same ten digits", async () => {
  const prefix = fc.constantFrom("", "0", "91", "+91", "0091", "+91 0", "(+91) ");
  await fc.assert(
    fc.property(
      national,
      prefix,
      fc.constantFrom("", " ", "-", "."),
      fc.boolean(),
      (digits, before, gap, devanagari) => {
        const typed = before + [...digits].join(gap);
        const text = devanagari ? typed.replace(/\d/g, (digit) => "०१२३४५६७८९"[digit]) : typed;
        expect(parsePhone(text)).toEqual({ phone: `+91-${digits}` });
      },
    ),
  );
});

test("no digit is ever cut off the end", async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^\+?\d{1,16}$/), (typed) => {
      const { phone = typed } = parsePhone(typed);
      expect(phone.slice(-10)).toBe(typed.slice(-10));
    }),
  );
});

test("a number reads back from how it is shown and dialled", async () => {
  await fc.assert(
    fc.property(national, (digits) => {
      const phone = `+91-${digits}`;
      expect([parsePhone(spacedPhone(phone)), parsePhone(telLink(phone).slice(4))]).toEqual([{ phone }, { phone }]);
    }),
  );
});
