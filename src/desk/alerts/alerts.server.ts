import { randomBytes } from "node:crypto";
import { renewAlerts, turnOffAlerts, turnOnAlerts } from "~/actions/devices";
import { waysClinicIsTold } from "~/content/who-is-told";
import { isUsableSubscription } from "~/delivery/push";
import { keepCookie } from "~/desk/auth/sign-in.server";
import { momentText } from "~/desk/cards/describe.server";
import { DEVICE_COOKIE, type DeskContext, deviceToken, signInToken } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import { DAY } from "~/domain/time";
import { type Device, findDevice, hasWorkingDevice, listDevices, pushKeys, type Subscription } from "~/store/devices";
import type { AlertStatus } from "./alert-warning";
import AlertsPage, { type DeviceLine } from "./alerts.page";

/** The longest that browsers keep a cookie. The inbox renews it. */
const COOKIE_LASTS: number = 400 * DAY;
const LONGEST_ENDPOINT = 2000;
const SYSTEMS = { iPhone: /iPhone/, iPad: /iPad/, Android: /Android/, Windows: /Windows/, Mac: /Mac/, Linux: /Linux/ };
const BROWSERS = { Edge: /Edg/, "Samsung Internet": /Samsung/, Firefox: /Firefox/, Chrome: /Chrome/, Safari: /Safari/ };

/** Such as "Chrome on Android": enough to tell a person's phone from her computer. */
function deviceName(userAgent: string = ""): string {
  const first = (names: Record<string, RegExp>): string | undefined =>
    Object.entries(names).find(([, pattern]) => pattern.test(userAgent))?.[0];
  return [first(BROWSERS) ?? "A browser", first(SYSTEMS)].filter(Boolean).join(" on ");
}

function ownDevice({ db, request }: DeskContext): Device | null {
  return findDevice(db, deviceToken(request));
}

/** Anyone may end the alerts of the device in her hand, and those that she turned on. */
function listForStaff(context: DeskContext): (Device & Pick<DeviceLine, "who" | "isThis" | "mayEnd">)[] {
  const own = ownDevice(context);
  return listDevices(context.db).map((device) => {
    const isThis = device.id === own?.id;
    return { ...device, isThis, mayEnd: isThis || context.isOwner || device.who === context.who };
  });
}

function stateText({ state, triedAt, problem }: Device, context: DeskContext): string {
  const when = triedAt === null ? "" : momentText(triedAt, context);
  return {
    untried: "No alert has been sent yet.",
    working: `Its push service took the last alert, ${when}.`,
    failing: `The last alert did not go, ${when}. ${problem}`,
    gone: "Its browser has ended the alerts. Turn them on again there.",
  }[state];
}

export function alertStatus(context: DeskContext): AlertStatus {
  const { db, server, request } = context;
  const own = ownDevice(context);
  if (own) keepCookie(context, DEVICE_COOKIE, deviceToken(request), COOKIE_LASTS);
  return {
    here: own?.state ?? "off",
    isNobodyTold: waysClinicIsTold(server.site(), server.settings, hasWorkingDevice(db)).length === 0,
  };
}

export async function alertsPage(context: DeskContext): Promise<void> {
  const devices = listForStaff(context).map((device): DeviceLine => {
    const { id, name, who, state, isThis, mayEnd } = device;
    return { id, name, who, state, isThis, mayEnd, text: stateText(device, context) };
  });
  const { publicKey } = await pushKeys(context.db);
  return renderPage(context, "Alerts", AlertsPage, { devices, publicKey });
}

function readSubscription({ answers, server }: DeskContext): Subscription | null {
  const subscription = {
    endpoint: answers.line("endpoint", LONGEST_ENDPOINT),
    p256dh: answers.line("p256dh").replace(/=+$/, ""),
    auth: answers.line("auth").replace(/=+$/, ""),
  };
  return !answers.hasErrors && isUsableSubscription(subscription, server.settings.pushOrigin) ? subscription : null;
}

async function sendTest(context: DeskContext, device: Device | null | undefined): Promise<void> {
  const tested = device && (await context.server.delivery.testAlert(device));
  redirectTo(context, deskPaths.alerts, { said: tested?.state === "working" ? "alert-sent" : "alert-failed" });
}

async function turnOn(context: DeskContext): Promise<void> {
  const { server, request } = context;
  const subscription = readSubscription(context);
  if (!subscription) return redirectTo(context, deskPaths.alerts, { said: "alert-refused" });
  const token = ownDevice(context) ? deviceToken(request) : randomBytes(32).toString("hex");
  const name = deviceName(request.get("user-agent"));
  const device = await turnOnAlerts(server, signInToken(request), { ...subscription, token, name });
  if (device === "signed-out") return redirectTo(context, deskPaths.signIn, { said: "unsaved" });
  if (device === "too-many") return redirectTo(context, deskPaths.alerts, { said: "alert-limit" });
  keepCookie(context, DEVICE_COOKIE, token, COOKIE_LASTS);
  return sendTest(context, device);
}

export async function postAlerts(context: DeskContext): Promise<void> {
  const { answers, server } = context;
  const chosen = (field: string): Device | undefined =>
    listForStaff(context).find(({ id, mayEnd }) => mayEnd && String(id) === answers.line(field));
  if (answers.line("test")) return sendTest(context, chosen("test"));
  if (!answers.line("off")) return turnOn(context);
  const device = chosen("off");
  if (device) await turnOffAlerts(server, device.id);
  redirectTo(context, deskPaths.alerts, device ? { said: "alert-off" } : {});
}

/** From the service worker, whose browser has replaced its subscription. */
export async function postRenewal(context: DeskContext): Promise<void> {
  const { server, request, response } = context;
  const subscription = ownDevice(context) && readSubscription(context);
  const device = subscription && (await renewAlerts(server, deviceToken(request), subscription));
  response.sendStatus(device ? 204 : 404);
}
