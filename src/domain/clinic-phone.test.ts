import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseClinicPhone } from "./clinic-phone";
import { mayBeMobile, spacedPhone, telLink } from "./phone";

test.each([
  ["020 2500 0001", "020 2500 0001", "tel:+912025000001", false],
  ["+912025000001", "020 2500 0001", "tel:+912025000001", false],
  ["०२० २५०० ०००१", "020 2500 0001", "tel:+912025000001", false],
  ["02162 200001", "02162 200001", "tel:+912162200001", false],
  ["080-25000001", "080 2500 0001", "tel:+918025000001", false],
  ["+91 79 2500 0001", "079 2500 0001", "tel:+917925000001", false],
  ["(0712) 2000001", "0712 200 0001", "tel:+917122000001", false],
  ["+91 712 200 0001", "0712 200 0001", "tel:+917122000001", false],
  ["07172 200001", "07172 200001", "tel:+917172200001", false],
  ["1800 000 0123", "1800 000 0123", "tel:18000000123", false],
  ["1860-000-0123", "1860 000 0123", "tel:18600000123", false],
  ["1800 000 012", "1800 000012", "tel:1800000012", false],
  ["80250 00001", "+91 80250 00001", "tel:+918025000001", true],
  ["080250 00001", "+91 80250 00001", "tel:+918025000001", true],
  ["+91 700 200 0001", "+91 70020 00001", "tel:+917002000001", true],
  ["0900 200 0001", "+91 90020 00001", "tel:+919002000001", true],
  ["+44 7700 900123", "+447700900123", "tel:+447700900123", true],
])("%s shows as %s and dials %s", (typed, shown, link, isMobile) => {
  const { phone } = parseClinicPhone(typed);
  expect([spacedPhone(phone), telLink(phone), mayBeMobile(phone)]).toEqual([shown, link, isMobile]);
});

test("however a number is grouped, it dials the same digits and reads back from how it is shown", async () => {
  await fc.assert(
    fc.property(
      fc.stringMatching(/^[2-9]\d{9}$/),
      fc.constantFrom("", "0", "+91 ", "+91 (0)"),
      fc.nat(10),
      (digits, prefix, gap) => {
        const { phone } = parseClinicPhone(`${prefix}${digits.slice(0, gap)} ${digits.slice(gap)}`);
        expect(telLink(phone)).toBe(`tel:+91${digits}`);
        expect(parseClinicPhone(spacedPhone(phone))).toEqual({ phone });
      },
    ),
  );
});
