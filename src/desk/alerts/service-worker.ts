// Shows the desk's alerts. It handles no fetch and keeps no cache, so nothing about a patient stays on the device.
// It is served as one file, so it may import only types.
import type { Alert } from "~/domain/alert";

interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
  data: { json(): Alert };
  notification: Notification;
  oldSubscription: PushSubscription | null;
  newSubscription: PushSubscription | null;
}

interface Tab {
  url: string;
  focus(): Promise<unknown>;
}

// TypeScript's types for a worker cannot be loaded beside those for a page.
declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: "window"; includeUncontrolled: true }): Promise<Tab[]>;
    openWindow(address: string): Promise<unknown>;
  };
};

const INBOX: string = self.registration.scope;

function show({ title, body, tag, ...sound }: Alert): Promise<void> {
  const silent = sound.silent || (sound.silentFrom !== null && Date.now() >= sound.silentFrom);
  // Without renotify, an alert that replaces another makes no sound.
  const options = { body, tag, silent, renotify: !silent, icon: "/desk-icon.png" };
  return self.registration.showNotification(title, options);
}

/** Any other desk tab is left alone, as someone may be typing in it. */
async function openInbox(): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find(({ url }) => url === INBOX)?.focus() ?? self.clients.openWindow(INBOX);
}

async function renew({ oldSubscription, newSubscription }: WorkerEvent): Promise<void> {
  const fresh = newSubscription ?? (await self.registration.pushManager.subscribe(oldSubscription?.options));
  const { endpoint = "", keys } = fresh.toJSON();
  await fetch(`${INBOX}/alerts/renew`, { method: "POST", body: new URLSearchParams({ endpoint, ...keys }) });
}

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openInbox());
});
