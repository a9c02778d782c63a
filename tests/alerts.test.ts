import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "~/domain/time";
import { listDevices } from "~/store/devices";
import { messagesAbout } from "~/store/outbox";
import { findAccount } from "~/store/staff";
import { axeFindings, openPage, withBrowser } from "./support/browser";
import { india, NOON } from "./support/clock";
import { commandIn } from "./support/command";
import { AS_ASKED, arrive, PASSWORD, staffAt } from "./support/desk";
import { mainText, press, refresh } from "./support/desk-tab";
import { answer } from "./support/providers";
import { startPushService } from "./support/push-service";
import { siteForTest } from "./support/site";

const newTab = withBrowser();

async function withAlerts(env = {}) {
  const service = await startPushService();
  const site = await siteForTest({ now: NOON, env: { PUSH_ORIGIN: service.origin, ...env } });
  async function deviceOf(name) {
    const staff = await staffAt(site, name);
    const device = service.newDevice();
    const response = await staff.post("/desk/alerts", device.subscription);
    expect([response.headers.get("location"), device.titles()]).toEqual([
      "/desk/alerts?said=alert-sent",
      ["Test alert"],
    ]);
    device.alerts.length = 0;
    const cookie = response.headers.getSetCookie()[0].split(";")[0];
    return Object.assign(device, { cookie, staff, headers: { cookie: `${staff.headers.cookie}; ${cookie}` } });
  }
  const states = () => listDevices(site.server.db).map(({ state }) => state);
  const outcome = ({ id }, kind = "request") =>
    expect.poll(
      () => messagesAbout(site.server.db, id).find((one) => one.kind === kind && one.channel === "push")?.state,
    );
  return { site, service, deviceOf, states, outcome };
}

test("a request, pain, a cancellation and a promise nearly missed each alert once, and name nobody", async () => {
  const { site, deviceOf, outcome } = await withAlerts();
  const waitedBefore = await arrive(site);
  const phone = await deviceOf("Asha");
  const meera = await arrive(site, { treatments: ["root-canal"], message: "Meera's molar" });
  await outcome(meera).toBe("sent");
  const inPain = await arrive(site, { urgent: true });
  await outcome(inPain).toBe("sent");
  for (const [request, time] of [
    [meera, "18:00"],
    [inPain, "19:00"],
  ])
    await phone.staff.act(request, "book", { ...AS_ASKED, time });
  await site.post(`/visit/${meera.token}`, { action: "cancel" });
  await outcome(meera, "patient-cancelled").toBe("sent");
  site.now += HOUR;
  await site.post(`/visit/${inPain.token}`, { action: "move", date: "2027-03-12" });
  await outcome(inPain, "patient-asked-to-move").toBe("sent");
  site.now += 19 * HOUR;
  await outcome(waitedBefore, "deadline").toBe("sent");
  await outcome(meera, "deadline").toBe("dropped");
  site.now += HOUR;
  await outcome(inPain, "move-deadline").toBe("sent");

  expect(phone.titles()).toEqual([
    "New request",
    "A patient is in pain",
    "A patient has cancelled",
    "A patient asks for another time",
    "An answer is due soon",
    "An answer is due soon",
  ]);
  expect(JSON.stringify(phone.alerts)).not.toMatch(/meera|joshi|canal|molar|9000|DENT-/i);
  expect(site.logs.join()).not.toContain(phone.subscription.endpoint);
});

test("outside office hours only pain makes a sound, and the open desk follows the same rule", async () => {
  const { site, deviceOf, outcome } = await withAlerts();
  const phone = await deviceOf("Asha");
  const marks = [(await phone.staff.read("/desk/waiting")).chime];
  for (const [time, changes] of [
    ["12:00", {}],
    ["23:00", {}],
    ["23:10", { urgent: true, suspectedSpam: true }],
    ["23:20", { urgent: true }],
  ]) {
    site.now = india(`2027-03-01T${time}`);
    await outcome(await arrive(site, changes)).toBe("sent");
    marks.push((await phone.staff.read("/desk/waiting")).chime);
  }
  expect(phone.alerts.map(({ silent }) => silent)).toEqual([false, true, true, false]);
  expect(marks.slice(1).map((mark, index) => mark !== marks[index])).toEqual([true, false, false, true]);
});

test.each([404, 410])(
  "a %i ends that device's alerts, the other still gets them, and the desk says so",
  async (status) => {
    const { site, deviceOf, states, outcome } = await withAlerts();
    const [phone, computer] = [await deviceOf("Asha"), await deviceOf("Ravi")];
    phone.script.push(answer(status, ""));
    for (const name of ["One", "Two"]) await outcome(await arrive(site, { name })).toBe("sent");
    expect([states(), phone.posts, computer.alerts.length]).toEqual([["gone", "working"], 2, 2]);

    computer.script.push(answer(status, ""));
    await outcome(await arrive(site)).toBe("dropped");
    const { overview } = await (await site.get("/desk", { ...phone.headers, accept: "application/json" })).json();
    expect(overview).toMatchObject({ alerts: { here: "gone", isNobodyTold: true }, undelivered: 0 });
  },
);

test("a 429 is tried again when the service says, and neither it nor a hang delays or repeats another device's", async () => {
  const { site, deviceOf, outcome } = await withAlerts();
  const [phone, computer] = [await deviceOf("Asha"), await deviceOf("Ravi")];
  phone.script.push(answer(429, "", { "retry-after": "120" }));
  const first = await arrive(site);
  await expect.poll(() => messagesAbout(site.server.db, first.id)[0].attempts).toBe(1);
  site.now += MINUTE;
  const second = await arrive(site, { urgent: true });
  await expect.poll(() => messagesAbout(site.server.db, second.id)[0].attempts).toBe(1);
  expect([computer.alerts.length, phone.posts]).toEqual([2, 2]);
  site.now += MINUTE;
  for (const request of [first, second]) await outcome(request).toBe("sent");
  expect([computer.alerts.length, phone.alerts.length]).toEqual([2, 2]);

  let held;
  phone.script.push((response) => {
    held = response;
  });
  await arrive(site);
  await expect.poll(() => Boolean(held)).toBe(true);
  await outcome(await arrive(site)).toBe("sent");
  expect(computer.alerts.length).toBe(4);
  held.writeHead(201).end();
});

test("alerts outlast a sign-in, and end with a sign-out, a new password or the account", async () => {
  const { site, service, deviceOf, states, outcome } = await withAlerts();
  const [owner, expired, leaving, reset, removed] = [
    await deviceOf("Asha"),
    await deviceOf("Ravi"),
    await deviceOf("Ravi"),
    await deviceOf("Zoya"),
    await deviceOf("Imran"),
  ];
  const account = (name) => `/desk/site/staff/${findAccount(site.server.db, name).id}`;
  const password = { password: "three other words", again: "three other words" };
  await site.post("/desk/sign-out", {}, leaving.headers);
  await owner.staff.post(`${account("Zoya")}/password`, password);
  await owner.staff.post(`${account("Imran")}/remove`, {});
  await owner.staff.post("/desk/password", { current: PASSWORD, ...password });
  site.now += 366 * DAY;
  await outcome(await arrive(site, { date: null, time: null })).toBe("sent");
  expect([owner, expired, leaving, reset, removed].map(({ alerts }) => alerts.length)).toEqual([0, 1, 0, 0, 0]);

  const renewed = service.newDevice();
  const renew = ({ cookie }) => site.post("/desk/alerts/renew", renewed.subscription, { cookie });
  expect([(await renew(leaving)).status, (await renew(expired)).status]).toEqual([404, 204]);
  await outcome(await arrive(site, { date: null, time: null })).toBe("sent");
  expect([expired.alerts.length, renewed.alerts.length]).toEqual([1, 1]);
  await site.post("/desk/sign-out", {}, expired.headers);
  expect(states()).toEqual([]);
});

test("only a push service's address and real keys are taken, and reception ends only her own alerts", async () => {
  const { site, service, deviceOf, states } = await withAlerts();
  const owner = await deviceOf("Asha");
  const ravi = await staffAt(site, "Ravi");
  const { subscription } = service.newDevice();
  const other = await startPushService();
  const bystander = other.newDevice();
  const wrong = [
    { endpoint: bystander.subscription.endpoint },
    { endpoint: subscription.endpoint.replace("//", "//fcm.googleapis.com@") },
    { endpoint: "" },
    { p256dh: subscription.p256dh.slice(2) },
    { auth: "short" },
  ];
  for (const change of wrong)
    expect((await ravi.post("/desk/alerts", { ...subscription, ...change })).headers.get("location")).toContain(
      "alert-refused",
    );
  await ravi.post("/desk/alerts", { off: listDevices(site.server.db)[0].id });
  expect([states(), bystander.posts]).toEqual([["working"], 0]);
  await owner.staff.post("/desk/alerts", { off: listDevices(site.server.db)[0].id });
  expect(states()).toEqual([]);
});

test.each([
  ["the sample's address", {}, true],
  ["MAIL_TO", { MAIL_TO: "desk@lotus.test" }, false],
])("the inbox and the launch review agree on SMTP that would mail %s", async (_to, env, isNobodyTold) => {
  const smtp = { SMTP_URL: "smtp://127.0.0.1:1", MAIL_FROM: "site@lotus.test" };
  const owner = await staffAt(await siteForTest({ env: { ...smtp, ...env } }));
  expect((await owner.read("/desk")).overview.alerts).toMatchObject({ isNobodyTold });
  expect(JSON.stringify(await owner.read("/desk/site/launch")).includes("Nobody would be told")).toBe(isNobodyTold);
});

test("an alert counts as somebody being told at launch only while it works", async () => {
  const { site, deviceOf, outcome } = await withAlerts();
  const owner = await staffAt(site);
  const command = commandIn(site.settings.dataDir, { env: { DATA_DIR: site.settings.dataDir } });
  const blocks = async () => JSON.stringify(await owner.read("/desk/site/launch")).includes("Nobody would be told");
  expect(await blocks()).toBe(true);
  const phone = await deviceOf("Asha");
  expect(await blocks()).toBe(false);
  const { said } = await command.run("check", "--launch");
  expect([said.includes("Before launch"), said.includes("Nobody would be told")]).toEqual([true, false]);
  phone.script.push(answer(403, "BadJwtToken"));
  await outcome(await arrive(site)).toBe("dropped");
  expect(await blocks()).toBe(true);
  expect((await owner.read("/desk/alerts")).devices[0].text).toContain("HTTP 403");
});

/** Chromium cannot reach its own push service here, so the page is handed the stand-in's subscription. */
function subscribeTo({ endpoint, ...keys }) {
  const subscription = { toJSON: () => ({ endpoint, keys }), unsubscribe: async () => sessionStorage.clear() };
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    sessionStorage.signer = applicationServerKey;
    return subscription;
  };
  PushManager.prototype.getSubscription = async () => (sessionStorage.signer ? subscription : null);
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.notes = (window.notes ?? 0) + 1;
    start.call(this, when);
  };
}

test("in Chromium the desk installs, turns alerts on, shows a push, chimes, and stores nothing", async () => {
  const { site, service, outcome } = await withAlerts();
  // The service worker reads the real clock, so the office's closing time must lie ahead of it.
  site.now = india(`${new Date().getFullYear() + 1}-03-03T12:00`);
  const phone = service.newDevice();
  const page = await newTab({ permissions: ["notifications"], now: site.now });
  await page.context().addCookies((await staffAt(site)).cookies);
  await page.addInitScript(subscribeTo, phone.subscription);
  const session = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    session.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first)),
  );
  await session.send("ServiceWorker.enable");

  await openPage(page, `${site.url}/desk`);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  await mainText(page).toContain("nobody is told of a request");
  await page.locator("main").getByRole("link", { name: "Alerts" }).click();
  await press(page, "Turn on alerts");
  await page.getByRole("heading", { name: "Alerts are on" }).waitFor();
  expect(await axeFindings(page)).toEqual([]);
  expect(await page.evaluate(() => sessionStorage.signer)).toBe(phone.sender);

  await openPage(page, `${site.url}/desk`);
  await page.getByRole("heading", { name: "Inbox" }).click();
  await outcome(await arrive(site, { date: null, time: null })).toBe("sent");
  await refresh(page);
  await expect.poll(() => page.evaluate(() => window.notes)).toBe(2);

  const { registrationId } = await registered;
  const [, alert] = phone.alerts;
  const late = { ...alert, title: "Delivered after closing", tag: "late", silentFrom: 1 };
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications())
        .map(({ title, silent }) => [title, silent])
        .sort(),
    );
  // Chromium may drop a notification that is listed while it is being shown, so each look follows a fresh delivery.
  const deliver = async (one) => {
    const push = { origin: site.url, registrationId, data: JSON.stringify(one) };
    await session.send("ServiceWorker.deliverPushMessage", push);
    await page.waitForTimeout(700);
    return shown();
  };
  await expect.poll(() => deliver(alert)).toContainEqual(["New request", false]);
  await expect.poll(() => deliver(late)).toContainEqual(["Delivered after closing", true]);
  expect(
    await page.evaluate(async () => [await caches.keys(), await indexedDB.databases(), Object.keys(localStorage)]),
  ).toEqual([[], [], ["chimed"]]);
});
