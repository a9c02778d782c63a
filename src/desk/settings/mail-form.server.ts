// The mail form's fields, to and from the saved settings. The password only ever comes in.
import type { MailVariables } from "~/config/delivery";
import { ownEmail } from "~/content/sample/identity";
import type { DeskContext } from "~/desk/context.server";
import type { Answers } from "~/domain/answers";
import type { FieldValues } from "~/domain/field-values";
import { latinDigits, parseEmail, singleLine } from "~/domain/parse";
import { LIMITS } from "~/domain/request";
import type { MailProvider } from "./mail-form";
import { GMAIL, loginUrl, type MailLogin, readLoginUrl, USUAL_PORT } from "./mail-login.server";

type Server = Omit<MailLogin, "password">;

const SHOWN_FIELDS = ["address", "host", "port", "user", "allowsClear", "from", "to"];
const LONGEST_VALUE = 1000;
// Also as a provider's help page gives it, such as "ssl://smtp.example.com:465".
const HOST = /^(?:[a-z]+:\/\/)?((?:[a-z\d-]+\.)*[a-z\d-]+)\.?(?::(\d+))?\/?$/;

export function providerOf({ SMTP_URL: url, MAIL_FROM: from }: MailVariables): MailProvider {
  if (!url) return "gmail";
  const { host, port, user } = readLoginUrl(url);
  return host === GMAIL.host && port === GMAIL.port && from === user ? "gmail" : "other";
}

/** The other provider's form starts empty, but for who is told. */
export function savedValues(saved: MailVariables, provider: MailProvider): FieldValues {
  const { SMTP_URL: url, MAIL_FROM: from = "", MAIL_TO: to = "" } = saved;
  if (!url || provider !== providerOf(saved)) return { to: [to] };
  const { host, port, user, allowsClear } = readLoginUrl(url);
  if (provider === "gmail") return { address: [user], to: [to] };
  return {
    host: [host],
    port: [String(port)],
    user: [user],
    allowsClear: allowsClear ? ["yes"] : [],
    from: [from === parseEmail(user) ? "" : from],
    to: [to],
  };
}

export function typedValues({ values }: DeskContext): FieldValues {
  return Object.fromEntries(SHOWN_FIELDS.map((name) => [name, values[name] ?? []]));
}

function readGmail(answers: Answers): Server {
  const user = parseEmail(answers.line("address", LIMITS.email));
  if (!user) answers.refuse("address", "Enter the whole Gmail address, such as clinic@gmail.com.");
  return { ...GMAIL, user: user ?? "" };
}

function readOtherServer(answers: Answers): Server {
  const [, host = "", portInHost] = HOST.exec(answers.line("host", LIMITS.email).toLowerCase()) ?? [];
  if (!host) answers.refuse("host", "Enter the mail server's name, such as smtp.example.com.");
  const portText = portInHost ?? (latinDigits(answers.line("port")) || String(USUAL_PORT));
  const port = /^\d+$/.test(portText) ? Number(portText) : 0;
  if (port < 1 || port > 65_535) answers.refuse("port", "Enter the port as a number, such as 587 or 465.");
  return { host, port, user: answers.line("user", LIMITS.email), allowsClear: answers.ticked("allowsClear") };
}

/** Google shows it as four groups of four letters. */
function readAppPassword(answers: Answers, typed: string): string {
  const letters = singleLine(typed).replaceAll(" ", "").toLowerCase();
  if (!/^[a-z]{16}$/.test(letters))
    answers.refuse("password", "An app password has 16 letters. Your usual Google password will not work here.");
  return letters;
}

/** A saved password goes only where it went before, and never with less protection. */
function keptPassword(answers: Answers, { host, user, allowsClear }: Server, savedUrl: string | undefined): string {
  const saved = savedUrl ? readLoginUrl(savedUrl) : null;
  if (!saved?.password) answers.refuse("password", "Enter the password.");
  else if (saved.host !== host || saved.user !== user)
    answers.refuse("password", "Enter the password. The saved one is for another account or server.");
  else if (allowsClear && !saved.allowsClear)
    answers.refuse("password", "Enter the password again to let it be sent without encryption.");
  return saved?.password ?? "";
}

function readRecipients(answers: Answers): string {
  const typed = answers.line("to", LONGEST_VALUE).split(/[\s,;]+/);
  const addresses = typed
    .filter(Boolean)
    .map(
      (one) =>
        parseEmail(one) ?? answers.refuse("to", `“${one}” is not an e-mail address. Put commas between several.`),
    );
  return [...new Set(addresses)].join(", ");
}

/** Null when something was refused. */
export function readMailForm(context: DeskContext, provider: MailProvider, saved: MailVariables): MailVariables | null {
  const { answers } = context;
  const fixed = context.server.settings.mailEnvironment;
  const isGmail = provider === "gmail";
  const server = isGmail ? readGmail(answers) : readOtherServer(answers);

  const typed = (answers.all("password")[0] ?? "").trim();
  if (typed && !server.user && !isGmail) answers.refuse("user", "Enter the user name that goes with the password.");
  if (typed.length > LONGEST_VALUE) answers.refuse("password", "That is too long for a password.");
  let password = typed && isGmail ? readAppPassword(answers, typed) : typed;
  if (!typed && server.user && server.host) password = keptPassword(answers, server, saved.SMTP_URL);

  const from = (isGmail ? null : answers.email("from", false)) ?? parseEmail(server.user);
  if (!isGmail && !from && !fixed.MAIL_FROM && !ownEmail(context.clinic))
    answers.refuse("from", "Enter the address that the mail is sent from.");
  // The sample's address is never mailed, so the sender stands in for it.
  const to = readRecipients(answers) || (ownEmail(context.clinic) || fixed.MAIL_TO ? null : (from ?? fixed.MAIL_FROM));

  if (!answers.hasErrors)
    return { SMTP_URL: loginUrl({ ...server, password }), MAIL_FROM: from ?? undefined, MAIL_TO: to ?? undefined };
  // Left blank now, it would quietly keep the old one.
  if (typed) answers.refuse("password", "Enter the password again. It is never sent back to a page.");
  return null;
}
