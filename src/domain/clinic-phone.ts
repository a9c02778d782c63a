// The clinic's own number, which unlike a patient's keeps the grouping of a landline.
import { latinDigits } from "./parse";
import { isIndian, type Phone, type PhoneReading, parsePhone } from "./phone";

const TWO_DIGIT_CODE = /^(11|20|22|33|40|44|79|80)/;
/** The short area codes with which mobile numbers also begin. */
const CITY_CODES: string[] = (
  "79 80 612 621 631 641 651 657 661 663 671 674 680 712 721 724 731 733 734 744 747 751 755 761 771 788 " +
  "816 820 821 824 831 832 836 861 863 866 870 877 878 883 884 891"
).split(" ");

function inGroups(code: string, rest: string): Phone {
  return `+91-${code}-${rest.replace(/^(\d{3,4})(\d{4})$/, "$1-$2")}`;
}

/** Null for a mobile. From 6 to 8 the digits could be either, so the way they are typed decides. */
function areaCode(national: string, typed: string): string | null {
  const groups = typed.match(/\d+/g) ?? [];
  const prefixLength = groups.join("").length - national.length;
  const ends = groups.map((_, index) => groups.slice(0, index + 1).join("").length - prefixLength);
  const firstGroup = national.slice(
    0,
    ends.find((end) => end > 0),
  );
  const isSetApart = firstGroup.length >= 2 && firstGroup.length <= 4;

  if (/^[1-5]/.test(national))
    return TWO_DIGIT_CODE.exec(national)?.[0] ?? (firstGroup.length === 4 ? firstGroup : national.slice(0, 3));
  // No area code starts with 9, and no local number with 0, 1, 8 or 9.
  if (!isSetApart || national.startsWith("9") || !/^[2-7]/.test(national.slice(firstGroup.length))) return null;
  const hasTrunkZero = groups.join("")[prefixLength - 1] === "0";
  return hasTrunkZero || CITY_CODES.includes(firstGroup) ? firstGroup : null;
}

export function parseClinicPhone(text: string): PhoneReading {
  const typed = latinDigits(text);
  const compact = typed.replace(/[\s().\p{Pd}\p{Cf}]/gu, "");
  const [, service, rest] = /^(?:\+91)?(18[06]0)(\d{4}|\d{6,7})$/.exec(compact) ?? [];
  if (service && rest) return { phone: inGroups(service, rest) };

  const reading = parsePhone(text);
  if (!("phone" in reading) || !isIndian(reading.phone)) return reading;
  const national = reading.phone.slice(-10);
  const code = areaCode(national, typed);
  return code ? { phone: inGroups(code, national.slice(code.length)) } : reading;
}
