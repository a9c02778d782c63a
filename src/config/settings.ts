import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { parseEmail } from "~/domain/parse";
import { type MailVariables, type ProviderSettings, type SmtpSettings, smtpSettings } from "./delivery";
import { readEnvFile } from "./env-file";
import { PlainError } from "./plain-error";

export const SAMPLE_CONTENT: string = fileURLToPath(new URL("../../content", import.meta.url));

/** Run from a checkout, the sample's folder is the clinic's own. Anywhere else it is never changed. */
export function isInCheckout(): boolean {
  return resolve("content") === SAMPLE_CONTENT && !SAMPLE_CONTENT.includes("node_modules");
}

/** An empty file that says the data has been served with a clinic's own content. */
export function ownContentMarker(dataDir: string): string {
  return join(dataDir, "has-own-content");
}

export interface Settings {
  port: number;
  host: string;
  /** The public origin, with no closing slash. */
  siteUrl: string | null;
  contentDir: string;
  /** Where the clinic's own content is, or will be once the bundled sample is first edited. */
  ownContentDir: string;
  dataDir: string;
  /** DATA_DIR is set, or the current folder is a clinic's own or a checkout. */
  isDataDirIntended: boolean;
  trustProxy: string | number;
  /** Public posts an hour from one address. 0 is off. */
  rateLimit: number;
  /** Includes what is saved at the desk only after withSavedSettings(). */
  smtp: SmtpSettings | null;
  mailEnvironment: MailVariables;
  providers: ProviderSettings;
  gaMeasurementId: string | null;
  /** A loopback stand-in for the push services. */
  pushOrigin: string | null;
}

export type Environment = Record<string, string | undefined>;

type Reader<Output> = v.GenericSchema<string, Output>;

function wholeNumber(most: number, expected: string): Reader<number> {
  return v.pipe(v.string(), v.digits(expected), v.transform(Number), v.maxValue(most, expected));
}

function matching(test: (value: string) => boolean, expected: string): Reader<string> {
  return v.pipe(v.string(), v.check(test, expected));
}

const origin: Reader<string> = v.pipe(
  matching(
    (value) => /^https?:\/\/[^/?#@]+\/?$/i.test(value) && URL.canParse(value),
    "an address with no path, such as https://www.example.com",
  ),
  v.transform((value) => new URL(value).origin),
);
const isMailbox = (value: string): boolean => parseEmail(/<(.*)>\s*$/.exec(value)?.[1] ?? value) !== null;
const formId: Reader<string> = v.pipe(
  v.string(),
  v.transform((value) => value.replace(/^https:\/\/formspree\.io\/f\//, "")),
  v.regex(/^[\w-]+$/, "the form's id, such as xyzabcde"),
);
/** A password is typed as it is. Left so, a "#" or "/" in it would end the address early, at the wrong host. */
function withEscapedLogin(url: string): string {
  const escaped = (part: string): string => part.replace(/%(?![\da-f]{2})|[^\w%]+/gi, encodeURIComponent);
  return url.replace(
    /^(\w+:\/\/)([^:]*):(.*)@/,
    (_, scheme, user, password) => `${scheme}${escaped(user)}:${escaped(password)}@`,
  );
}

const smtpUrl: Reader<string> = v.pipe(
  v.string(),
  v.transform(withEscapedLogin),
  matching(
    (value) => /^smtps?:\/\/./i.test(value) && URL.canParse(value),
    "an address such as smtps://user:password@mail.example.com",
  ),
);
const text = v.optional(v.string());

const variables = v.object({
  PORT: v.optional(wholeNumber(65_535, "a number from 0 to 65535"), "3000"),
  HOST: v.optional(v.string(), "127.0.0.1"),
  SITE_URL: v.optional(origin),
  CONTENT_DIR: text,
  DATA_DIR: text,
  // "true" would believe whatever address a visitor claims to have.
  TRUST_PROXY: v.optional(
    v.pipe(
      v.string(),
      v.toLowerCase(),
      v.regex(
        /^(loopback|linklocal|uniquelocal|[\da-f.:/]|[, ])+$/,
        "loopback, the number of proxies, or their addresses",
      ),
    ),
    "loopback",
  ),
  RATE_LIMIT: v.optional(wholeNumber(Number.MAX_SAFE_INTEGER, "a whole number, or 0 for no limit"), "120"),
  SMTP_URL: v.optional(smtpUrl),
  MAIL_FROM: v.optional(matching(isMailbox, "an e-mail address")),
  MAIL_TO: v.optional(
    v.pipe(
      v.string(),
      v.transform((value) => value.split(/\s*[,;]\s*/).filter(Boolean)),
      v.everyItem(isMailbox, "e-mail addresses with commas between them"),
      v.transform((addresses) => addresses.join(", ")),
    ),
  ),
  FORMSPREE_CONTACT_ID: v.optional(formId),
  FORMSPREE_BOOKING_ID: v.optional(formId),
  FORMSPREE_ORIGIN: v.optional(origin, "https://formspree.io"),
  EMAILJS_PUBLIC_KEY: text,
  EMAILJS_PRIVATE_KEY: text,
  EMAILJS_SERVICE_ID: text,
  EMAILJS_CLINIC_TEMPLATE: text,
  EMAILJS_PATIENT_TEMPLATE: text,
  EMAILJS_ORIGIN: v.optional(origin, "https://api.emailjs.com"),
  PUSH_ORIGIN: v.optional(
    v.pipe(origin, v.regex(/^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/, "an address on this machine")),
  ),
  GA_MEASUREMENT_ID: v.optional(
    v.pipe(v.string(), v.toUpperCase(), v.regex(/^G-[A-Z\d]+$/, "an id such as G-AB12CD34EF")),
  ),
});

type Variables = v.InferOutput<typeof variables>;

function emailJsSettings(given: Variables): ProviderSettings["emailJs"] {
  const {
    EMAILJS_PUBLIC_KEY: publicKey,
    EMAILJS_SERVICE_ID: serviceId,
    EMAILJS_CLINIC_TEMPLATE: clinicTemplate,
  } = given;
  const { EMAILJS_PRIVATE_KEY: privateKey = null, EMAILJS_PATIENT_TEMPLATE: patientTemplate = null } = given;
  if (publicKey && serviceId && clinicTemplate) {
    return { origin: given.EMAILJS_ORIGIN, publicKey, privateKey, serviceId, clinicTemplate, patientTemplate };
  }
  if (!(publicKey || serviceId || clinicTemplate || privateKey || patientTemplate)) return null;
  const missing = (["EMAILJS_PUBLIC_KEY", "EMAILJS_SERVICE_ID", "EMAILJS_CLINIC_TEMPLATE"] as const).filter(
    (name) => !given[name],
  );
  throw new PlainError(`EmailJS is only partly set up: it also needs ${missing.join(" and ")}.`);
}

/** The process's environment, over the .env file in the current folder. */
export function readEnvironment(): Environment {
  return { ...readEnvFile(Object.keys(variables.entries)), ...process.env };
}

export function readSettings(environment: Environment): Settings {
  const filled = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const result = v.safeParse(variables, Object.fromEntries(filled), { abortPipeEarly: true });
  // Values are left out of the message, as some hold passwords.
  if (!result.success)
    throw new PlainError(result.issues.map((issue) => `${issue.path?.[0].key} must be ${issue.message}.`).join(" "));

  const given = result.output;
  const { FORMSPREE_CONTACT_ID: contactId = null, FORMSPREE_BOOKING_ID: bookingId = null } = given;
  const mailEnvironment = { SMTP_URL: given.SMTP_URL, MAIL_FROM: given.MAIL_FROM, MAIL_TO: given.MAIL_TO };
  const dataDir = resolve(given.DATA_DIR ?? "data");
  // The sample never stands in on a public site, or over a real clinic's data.
  const isOwnSite = given.SITE_URL || existsSync("content") || existsSync(ownContentMarker(dataDir));
  const contentDir = resolve(given.CONTENT_DIR ?? (isOwnSite ? "content" : SAMPLE_CONTENT));
  return {
    port: given.PORT,
    host: given.HOST,
    siteUrl: given.SITE_URL ?? null,
    contentDir,
    ownContentDir: contentDir === SAMPLE_CONTENT ? resolve("content") : contentDir,
    dataDir,
    isDataDirIntended: Boolean(given.DATA_DIR) || existsSync(join(given.CONTENT_DIR ?? "content", "clinic.yaml")),
    trustProxy: /^\d+$/.test(given.TRUST_PROXY) ? Number(given.TRUST_PROXY) : given.TRUST_PROXY,
    rateLimit: given.RATE_LIMIT,
    smtp: smtpSettings(mailEnvironment),
    mailEnvironment,
    providers: {
      formspree: contactId || bookingId ? { origin: given.FORMSPREE_ORIGIN, contactId, bookingId } : null,
      emailJs: emailJsSettings(given),
    },
    gaMeasurementId: given.GA_MEASUREMENT_ID ?? null,
    pushOrigin: given.PUSH_ORIGIN ?? null,
  };
}
