import { saveMailSettings, switchMailOff } from "~/actions/mail-settings";
import { ownEmail } from "~/content/sample/identity";
import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { MOST_PROBLEMS } from "~/desk/problems/problems.server";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import type { FieldValues } from "~/domain/field-values";
import { listUndelivered } from "~/store/outbox";
import { savedMail } from "~/store/saved-settings";
import MailPage from "./mail.page";
import type { MailProvider } from "./mail-form";
import { providerOf, readMailForm, savedValues, typedValues } from "./mail-form.server";
import { readLoginUrl } from "./mail-login.server";
import type { MailInUse } from "./mail-status";
import { testResult } from "./mail-test.server";

function chosenProvider({ answers, db }: DeskContext): MailProvider {
  const asked = answers.line("provider");
  return asked === "gmail" || asked === "other" ? asked : providerOf(savedMail(db));
}

function mailInUse(context: DeskContext): MailInUse | null {
  const { smtp } = context.server.settings;
  if (!smtp) return null;
  return {
    host: readLoginUrl(smtp.url).host,
    from: smtp.from ?? context.clinic.email,
    to: smtp.to ?? ownEmail(context.clinic),
  };
}

function isSetByEnvironment({ server }: DeskContext): boolean {
  return Boolean(server.settings.mailEnvironment.SMTP_URL);
}

function showMail(context: DeskContext, typed: FieldValues | null, status: number): Promise<void> {
  const { db, server, answers, now } = context;
  const { mailEnvironment, providers } = server.settings;
  const saved = savedMail(db);
  const provider = chosenProvider(context);
  const form = {
    provider,
    fields: { values: typed ?? savedValues(saved, provider), errors: answers.errors },
    hasPassword: provider === providerOf(saved) && Boolean(saved.SMTP_URL && readLoginUrl(saved.SMTP_URL).password),
    clinicEmail: ownEmail(context.clinic),
    fixedFrom: mailEnvironment.MAIL_FROM ?? null,
    fixedTo: mailEnvironment.MAIL_TO ?? null,
  };
  const props = {
    inUse: mailInUse(context),
    hasProvider: Boolean(providers.formspree || providers.emailJs),
    test: testResult(context),
    undelivered: listUndelivered(db, now, MOST_PROBLEMS).length,
    form: isSetByEnvironment(context) ? null : form,
    wasRefused: status === 409,
  };
  return renderPage(context, "Mail", MailPage, props, status);
}

export function mailPage(context: DeskContext): Promise<void> {
  return showMail(context, null, 200);
}

export async function postMail(context: DeskContext): Promise<void> {
  if (isSetByEnvironment(context)) return showMail(context, null, 409);
  const mail = readMailForm(context, chosenProvider(context), savedMail(context.db));
  if (!mail) return showMail(context, typedValues(context), 400);
  const retried = await saveMailSettings(context.server, mail);
  redirectTo(context, deskPaths.mail, { said: retried > 0 ? "mail-retrying" : "mail-saved" });
}

export async function postMailOff(context: DeskContext): Promise<void> {
  if (isSetByEnvironment(context)) return showMail(context, null, 409);
  await switchMailOff(context.server);
  redirectTo(context, deskPaths.mail, { said: "mail-off" });
}
