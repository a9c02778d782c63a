import { createFormats } from "~/domain/formats";
import { KEY_FIELD, newRequestId } from "~/domain/request";
import type { PatientRequest } from "~/domain/request-fields";
import { answersKey } from "~/domain/request-fields";
import type { Instant } from "~/domain/time";
import type { Wording } from "~/i18n/wording";
import { hasBrowserChannel, sendFromBrowser } from "~/providers/browser";
import { buildReceipt, RECEIPT_KEY, unsentDraft } from "./receipt";
import type { Outcome, StaticHosting } from "./setup";

const PATIENCE_MS = 30_000;

/** Holds the key of a post that got no receipt, so that it is still a retry after a reload. */
const UNANSWERED_KEY = "unanswered-post";

/** With storage blocked, a post still goes. Only what a later page would have known of it is lost. */
function inTabStorage(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {}
}

/** Throws when no answer comes. Sending again is safe: the server knows a retry by its key. */
export async function sendToServer(data: FormData): Promise<Outcome> {
  inTabStorage((storage) => {
    const key = storage.getItem(UNANSWERED_KEY) ?? String(data.get(KEY_FIELD));
    data.set(KEY_FIELD, key);
    storage.setItem(UNANSWERED_KEY, key);
  });
  const response = await fetch(location.pathname, {
    method: "POST",
    headers: { Accept: "application/json" },
    body: data,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const outcome: Outcome | null = await response.json();
  if (!outcome?.kind) throw new Error(`The server answered ${response.status}.`);
  if (outcome.kind === "received") inTabStorage((storage) => storage.removeItem(UNANSWERED_KEY));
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
  if (request.form !== "contact") inTabStorage((storage) => storage.setItem(RECEIPT_KEY, JSON.stringify(receipt)));
  return { kind: "received", receipt };
}
