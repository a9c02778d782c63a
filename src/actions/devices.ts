import { type Device, findDevice, listDevices, removeDevices, type Subscription, saveDevice } from "~/store/devices";
import { listInbox } from "~/store/inbox";
import { findAccount, whoIsSignedIn } from "~/store/staff";
import { write } from "~/store/write";
import type { ActionContext } from "./context";

export const MOST_DEVICES = 50;
const MOST_WAITING_WARNED = 100;

export interface NewDevice extends Subscription {
  /** The browser's cookie. */
  token: string;
  name: string;
}

/** Those who were waiting before any device had alerts are warned of too. */
function queueDeadlines({ db, clock, delivery }: ActionContext): void {
  const all = { show: "waiting", search: "", branch: null, day: null, burst: null } as const;
  for (const request of listInbox(db, all, 0, MOST_WAITING_WARNED))
    if (request.answerBy > clock())
      delivery.queue(request, request.status === "new" ? "deadline" : "move-deadline", true);
}

export function turnOnAlerts(
  context: ActionContext,
  signIn: string,
  { token, ...device }: NewDevice,
): Promise<Device | "signed-out" | "too-many"> {
  const { db, clock } = context;
  return write(db, () => {
    // The password may have been changed since the post arrived.
    const account = findAccount(db, whoIsSignedIn(db, signIn, clock()) ?? "");
    if (!account) return "signed-out";
    if (!findDevice(db, token) && listDevices(db).length >= MOST_DEVICES) return "too-many";
    const saved = saveDevice(db, token, { ...device, staffId: account.id });
    queueDeadlines(context);
    return saved;
  });
}

/** A browser may replace its subscription at any time, also while nobody is signed in. Null if its alerts have been ended. */
export function renewAlerts({ db }: ActionContext, token: string, subscription: Subscription): Promise<Device | null> {
  return write(db, () => {
    const device = findDevice(db, token);
    return device && saveDevice(db, token, { ...subscription, staffId: device.staffId, name: device.name });
  });
}

export function turnOffAlerts({ db }: ActionContext, id: number): Promise<void> {
  return write(db, () => removeDevices(db, [id]));
}
