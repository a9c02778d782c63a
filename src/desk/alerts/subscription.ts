// This browser's side of Web Push.
import { useEffect, useState } from "react";
import { APP_FILES, deskPaths } from "~/desk/paths";
import type { FieldValues } from "~/domain/field-values";

/** "subscribed" says only that the browser is ready. Whether the site sends to it is the server's to say. */
export type BrowserState = "unknown" | "insecure" | "unsupported" | "blocked" | "unsubscribed" | "subscribed";

async function presentSubscription(): Promise<PushSubscription | null> {
  const registration = await navigator.serviceWorker.getRegistration(deskPaths.inbox);
  return (await registration?.pushManager.getSubscription()) ?? null;
}

async function browserState(): Promise<BrowserState> {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "serviceWorker" in navigator && "Notification" in window)) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  return (await presentSubscription()) ? "subscribed" : "unsubscribed";
}

export function useBrowserState(): BrowserState {
  const [state, setState] = useState<BrowserState>("unknown");
  useEffect(() => {
    const look = (): void => void browserState().then(setState, () => setState("unsupported"));
    look();
    // She may have been to the browser's settings, or have just answered its question.
    addEventListener("focus", look);
    return () => removeEventListener("focus", look);
  }, []);
  return state;
}

export async function unsubscribe(): Promise<void> {
  await (await presentSubscription())?.unsubscribe();
}

/** Call from a tap, or the browser will not ask. Null if she does not allow it. */
export async function subscribe(publicKey: string): Promise<FieldValues | null> {
  if ((await Notification.requestPermission()) !== "granted") return null;
  await navigator.serviceWorker.register(APP_FILES.worker, { scope: deskPaths.inbox });
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old one may have ended, or be tied to the keys of data that has since been replaced.
  await unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = subscription.toJSON();
  return { endpoint: [endpoint], p256dh: [p256dh], auth: [auth] };
}
