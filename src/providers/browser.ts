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

/** Resolves once the clinic's message is accepted. The patient's mail follows by itself. */
export async function sendFromBrowser(
  request: PatientRequest,
  id: string,
  english: Vocabulary,
  settings: ProviderSettings,
): Promise<void> {
  const { formspree, emailJs } = settings;
  if (formspree && anyProvider(request.form, settings) === "formspree") {
    return sendToFormspree(request, id, english, formspree);
  }
  if (!emailJs) throw new Error("No provider is set up");

  await sendToEmailJs(emailJs.clinicTemplate, templateParams(request, id, english), emailJs);
  const params = patientCopyParams(request, id, english);
  const template = patientTemplateFor(request, settings);
  // The clinic has the request by now, so a failed copy is no reason to make the patient send it again.
  if (template) setTimeout(() => sendToEmailJs(template, params, emailJs).catch(() => {}), EMAILJS_GAP_MS);
}
