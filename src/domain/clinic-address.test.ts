import { expect, test } from "vitest";
import { postalCodeIn } from "./clinic-address";

test.each([
  ["Itwari, Nagpur, Maharashtra 440002", "440002"],
  ["Plot 123456, Sadar, Nagpur-440 001, India", "440001"],
  ["इतवारी, नागपूर ४४०००२", "440002"],
  ["Shop 12, Itwari, phone 9000000001", undefined],
])("the PIN code in %j is %j", (address, code) => {
  expect(postalCodeIn(address)).toBe(code);
});
