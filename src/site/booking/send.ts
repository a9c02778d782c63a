import { createFormats } from "~/domain/formats";
import { KEY_FIELD, newRequestId } from "~/domain/request";
import type { PatientRequest } from "~/domain/request-fields";
import { answersKey } from "~/domain/request-fields";
import type { Instant } from "~/domain/time";
import type { Wording } from "~/i18n/wording";
import { hasBrowserChannel, sendFromBrowser } from "~/providers/browser";
import { buildReceipt, unsentDraft } from "./receipt";
import type { Outcome, StaticHosting } from "./setup";
import { keep, kept } from "./tab-storage";

const PATIENCE_MS = 30_000;

/** Throws when no answer comes. Sending again is safe: the server knows a retry by its key. */
export async function sendToServer(address: string, data: FormData): Promise<Outcome> {
  const key = kept("unansweredKey") ?? String(data.get(KEY_FIELD));
  data.set(KEY_FIELD, key);
  keep("unansweredKey", key);
  const response = await fetch(address, {
    method: "POST",
    headers: { Accept: "application/json" },
    body: data,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const outcome: Outcome | null = await response.json();
  if (!outcome?.kind) throw new Error(`The server answered ${response.status}.`);
  if (outcome.kind === "received") keep("unansweredKey", null);
  return outcome;
}

/** With no server to know a repeat, the tab remembers what it has sent. */
const sendings = new Map<string, { id: string; accepted: boolean }>();

let patientCopy: Promise<void> = Promise.resolve();

/** Not every browser lets a post outlive its page, so wait for this before leaving. */
export function patientCopySettled(): Promise<void> {
  return patientCopy;
}

export async function sendToProviders(
  request: PatientRequest,
  hosting: StaticHosting,
  wording: Wording,
  now: Instant,
): Promise<Outcome> {
  if (!hasBrowserChannel(hosting.providers)) return { kind: "hand-over", draft: unsentDraft(request, wording) };

  const key = answersKey(request);
  const sending = sendings.get(key) ?? { id: newRequestId(now), accepted: false };
  sendings.set(key, sending);
  if (!sending.accepted) {
    const { calendar, ...english } = hosting.english;
    const { copy } = await sendFromBrowser(
      request,
      sending.id,
      { ...english, team: [], format: createFormats(calendar) },
      hosting.providers,
    );
    sending.accepted = true;
    patientCopy = copy;
  }

  return { kind: "received", receipt: buildReceipt(request, sending.id, null, wording) };
}
