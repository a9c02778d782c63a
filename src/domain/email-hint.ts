import { closest, distance } from "fastest-levenshtein";
import { parseEmail, singleLine } from "./parse";

const COMMON = "gmail.com yahoo.com yahoo.in yahoo.co.in hotmail.com outlook.com outlook.in rediffmail.com icloud.com";
/** Real, though a letter or two away from a common one. */
const LOOK_ALIKES = "ymail.com email.com mail.com gmx.com";
const DOMAINS: string[] = `${COMMON} ${LOOK_ALIKES}`.split(" ");

/** The address that was probably meant, where its domain looks like a slip. Only ever a hint. */
export function likelyEmail(typed: string): string | null {
  const [name, domain] = singleLine(typed).toLowerCase().split("@");
  if (!domain || DOMAINS.includes(domain)) return null;
  const withCom = domain.replace(/[.,](con|cmo|ocm|vom|xom|cim|cpm|comm|coom|com\.)$/, ".com");
  const nearest = closest(withCom, COMMON.split(" "));
  // A big provider's other countries, such as yahoo.co.uk, are no slips. Gmail has none.
  const isAbroad = /^(yahoo|hotmail|outlook)\.(co\.|com\.)?(?!c[om]|om)[a-z]{2}$/.test(domain);
  const isNear = !isAbroad && !DOMAINS.includes(withCom) && distance(withCom, nearest) <= 2;
  const meant = /^gmail(\.(co\.)?in)?$/.test(domain) ? "gmail.com" : isNear ? nearest : withCom;
  return meant === domain ? null : parseEmail(`${name}@${meant}`);
}
