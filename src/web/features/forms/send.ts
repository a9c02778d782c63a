import { createFormats } from "~/domain/formats";
import { answersKey, newRequestId, type PatientRequest } from "~/domain/request";
import type { Instant } from "~/domain/time";
import { hasBrowserChannel, sendFromBrowser } from "~/providers/browser";
import type { Wording } from "~/words/wording";
import { buildReceipt, RECEIPT_KEY, unsentDraft } from "./receipt";
import type { Outcome, StaticHosting } from "./setup";

const PATIENCE_MS = 30_000;

/** Throws when no answer comes. Sending again is safe: the server knows a repeat. */
export async function sendToServer(data: FormData): Promise<Outcome> {
  const response = await fetch(location.pathname, {
    method: "POST",
    headers: { Accept: "application/json" },
    body: data,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const outcome: Outcome | null = await response.json();
  if (!outcome?.kind) throw new Error(`The server answered ${response.status}.`);
  return outcome;
}

/** With no server to know a repeat, the tab remembers what it has sent. */
const sendings = new Map<string, { id: string; accepted: boolean }>();

export async function sendToProviders(
  request: PatientRequest,
  hosting: StaticHosting,
  wording: Wording,
  now: Instant,
): Promise<Outcome> {
  if (!hasBrowserChannel(hosting.providers)) return { kind: "hand-over", whatsapp: unsentDraft(request, wording) };

  const key = answersKey(request);
  const sending = sendings.get(key) ?? { id: newRequestId(now), accepted: false };
  sendings.set(key, sending);
  if (!sending.accepted) {
    const { calendar, ...english } = hosting.english;
    await sendFromBrowser(request, sending.id, { ...english, format: createFormats(calendar) }, hosting.providers);
    sending.accepted = true;
  }

  const receipt = buildReceipt(request, sending.id, null, wording);
  try {
    if (request.form !== "contact") sessionStorage.setItem(RECEIPT_KEY, JSON.stringify(receipt));
  } catch {
    // Storage is blocked. The clinic has the request, and only the thank-you page's copy is lost.
  }
  return { kind: "received", receipt };
}
