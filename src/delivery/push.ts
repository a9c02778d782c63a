// Web Push: one encrypted post to a browser's push service for each device.
import { ECDH } from "node:crypto";
import type { Alert } from "~/domain/alert";
import { DAY, HOUR } from "~/domain/time";
import { refusal, SendError, send, toSendError } from "~/providers/post";
import { type Device, listDevices, pushKeys, type Subscription, updateDevice } from "~/store/devices";
import { write } from "~/store/write";
import type { DeliveryContext } from "./context";

/** Those of Chrome and the browsers built on it, Firefox, Safari and Edge. */
const PUSH_SERVICES =
  /^(fcm\.googleapis\.com|jmt\d+\.google\.com|[\w.-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;
/** How long a push service keeps an alert for a phone that is off. */
const KEPT_SECONDS: number = DAY / 1000;

/** The address comes from a browser, so without this check the server could be made to post anywhere. */
function isPushService(endpoint: string, standIn: string | null): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, origin, username, password } = new URL(endpoint);
  return !username && !password && (origin === standIn || (protocol === "https:" && PUSH_SERVICES.test(host)));
}

export function isUsableSubscription({ endpoint, p256dh, auth }: Subscription, standIn: string | null): boolean {
  try {
    const point = ECDH.convertKey(p256dh, "prime256v1", "base64url", "base64url", "uncompressed");
    return point === p256dh && Buffer.from(auth, "base64url").length === 16 && isPushService(endpoint, standIn);
  } catch {
    return false;
  }
}

async function post({ db, settings, site }: DeliveryContext, device: Device, alert: Alert): Promise<Response> {
  const { endpoint, p256dh, auth } = device;
  if (!isPushService(endpoint, settings.pushOrigin))
    throw new SendError("Not sent", "Its address is no push service's.", "", { permanent: true });
  // Apple refuses a subject that is no bare mailto: or public address.
  const origin = settings.siteUrl();
  const subject = /^https:\/\/(?!localhost)/.test(origin) ? origin : `mailto:${site().byLanguage.en.clinic.email}`;
  const { generateRequestDetails } = await import("web-push");
  const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, JSON.stringify(alert), {
    vapidDetails: { subject, ...(await pushKeys(db)) },
    TTL: KEPT_SECONDS,
    // Anything less waits until a sleeping phone wakes.
    urgency: "high",
  });
  const { response, text } = await send(endpoint, { headers, body: new Uint8Array(body) });
  if (!response.ok && response.status !== 404 && response.status !== 410) throw refusal(response, text);
  return response;
}

/** Resolves to how the device stands afterwards, which is also stored. `mayRetry` is false where that cannot help. */
export async function alertDevice(
  context: DeliveryContext,
  device: Device,
  alert: Alert,
): Promise<Device & { mayRetry: boolean }> {
  const { db, clock } = context;
  if ((device.retryAt ?? 0) > clock()) return { ...device, mayRetry: true };
  const answer = await post(context, device, alert).catch(toSendError);
  const failure = answer instanceof SendError ? answer.failure : null;
  const outcome = {
    state: answer instanceof SendError ? "failing" : answer.ok ? "working" : "gone",
    problem: answer instanceof SendError ? answer.message : null,
    triedAt: clock(),
    retryAt: failure?.retryAfterMs ? clock() + Math.min(failure.retryAfterMs, HOUR) : null,
  } as const;
  // A full disk must not turn an alert that went into one to send again.
  await write(db, () => updateDevice(db, device.id, outcome)).catch(() => {});
  return { ...device, ...outcome, mayRetry: failure !== null && !failure.permanent };
}

/** Alerts every device but those `reached` on an earlier try. One's trouble delays no other. Rejects with a SendError. */
export async function alertDevices(context: DeliveryContext, alert: Alert, reached: string[]): Promise<void> {
  const owed = listDevices(context.db).filter(({ id, state }) => state !== "gone" && !reached.includes(String(id)));
  const tried = await Promise.all(owed.map((device) => alertDevice(context, device, alert)));
  const all = [...reached, ...tried.filter(({ state }) => state === "working").map(({ id }) => String(id))];
  const waits = tried.filter(({ mayRetry }) => mayRetry).map(({ retryAt }) => (retryAt ?? 0) - context.clock());
  if (waits.length === 0 && all.length > 0) return;
  throw new SendError("Push", all.length > 0 ? "Not every device has it." : "No device has it.", "", {
    permanent: waits.length === 0,
    isolated: true,
    retryAfterMs: waits.length > 0 ? Math.max(0, Math.min(...waits)) : 0,
    reached: all.length > 0 ? all : undefined,
  });
}
