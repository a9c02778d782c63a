// How an exported site, which has no server, hands a request to the clinic.

import type { ProviderSettings } from "~/config/delivery";
import type { Vocabulary } from "~/domain/describe";
import type { PatientRequest } from "~/domain/request-fields";
import { EMAILJS_GAP_MS, patientCopyParams, sendToEmailJs, templateParams } from "./emailjs";
import { sendToFormspree } from "./formspree";
import { anyProvider, patientTemplateFor } from "./routing";

export function hasBrowserChannel({ formspree, emailJs }: ProviderSettings): boolean {
  return formspree !== null || emailJs !== null;
}

/** Resolves once the clinic's message is accepted. The patient's mail follows by itself, and `copy` says when that is over. */
export async function sendFromBrowser(
  request: PatientRequest,
  id: string,
  english: Vocabulary,
  settings: ProviderSettings,
): Promise<{ copy: Promise<void> }> {
  const { formspree, emailJs } = settings;
  if (formspree && anyProvider(request.form, settings) === "formspree") {
    await sendToFormspree(request, id, english, formspree);
    return { copy: Promise.resolve() };
  }
  if (!emailJs) throw new Error("No provider is set up");

  await sendToEmailJs(emailJs.clinicTemplate, templateParams(request, id, english), emailJs);
  const params = patientCopyParams(request, id, english);
  const template = patientTemplateFor(request, settings);
  if (!template) return { copy: Promise.resolve() };
  const gap = new Promise((resolve) => setTimeout(resolve, EMAILJS_GAP_MS));
  // The clinic has the request by now, so a failed copy is no reason to make the patient send it again.
  return { copy: gap.then(() => sendToEmailJs(template, params, emailJs)).catch(() => {}) };
}
