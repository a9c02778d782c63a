import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { DAY, HOUR, MINUTE } from "~/domain/time";
import { NOON } from "../../tests/support/clock";
import { deliveryRig, NOTHING_SET, site } from "../../tests/support/delivery";
import { startMailServer } from "../../tests/support/mail-server";
import { dropConnection } from "../../tests/support/providers";
import { aRequest } from "../../tests/support/store";
import { sendTestMessages } from "./test-messages";

const STARTTLS = { disabledCommands: [], authOptional: false };
// The test server signs its own certificate.
const TRUSTED = "?tls.rejectUnauthorized=false";

async function tryMail(serverOptions, urlFor, to = "desk@example.com") {
  const inbox = await startMailServer(serverOptions);
  onTestFinished(inbox.stop);
  const smtp = { url: urlFor(`127.0.0.1:${inbox.port}`), from: null, to };
  const [{ problem }] = await sendTestMessages({ ...NOTHING_SET, smtp }, site, NOON);
  return { problem, logins: inbox.logins, mails: inbox.mails.length };
}

test("a login goes over STARTTLS", async () => {
  expect(await tryMail(STARTTLS, (host) => `smtp://desk:secret@${host}${TRUSTED}`)).toEqual({
    problem: null,
    logins: [{ username: "desk", password: "secret", secure: true }],
    mails: 1,
  });
});

test.each([
  ["offers no STARTTLS", { allowInsecureAuth: true }, "smtp", /offers no encryption, so the password was not sent/],
  ["has a certificate that cannot be trusted", STARTTLS, "smtp", /certificate cannot be trusted/],
  ["expects STARTTLS and not smtps", STARTTLS, "smtps", /use smtp:\/\/ for port 587.*\(ESOCKET\)$/],
])("a server that %s never gets the password, and the cause is plain", async (_, options, scheme, cause) => {
  const result = await tryMail(options, (host) => `${scheme}://desk:secret@${host}`);
  expect(result).toEqual({ problem: expect.stringMatching(cause), logins: [], mails: 0 });
});

test.each(["requireTLS=false", "ignoreTLS=true"])("only ?%s lets a password travel in clear", async (option) => {
  const { logins } = await tryMail({ allowInsecureAuth: true }, (host) => `smtp://desk:secret@${host}?${option}`);
  expect(logins).toMatchObject([{ secure: false }]);
});

test("a wrong password is named as the cause", async () => {
  const { problem } = await tryMail(STARTTLS, (host) => `smtp://desk:wrong@${host}${TRUSTED}`);
  expect(problem).toContain("refused the name or password");
});

test("nothing is mailed to the sample's address", async () => {
  expect(await tryMail({}, (host) => `smtp://${host}`, null)).toMatchObject({
    problem: expect.stringContaining("still the sample's"),
    mails: 0,
  });
});

test.each([
  ["are put off", (inbox, isBad) => (inbox.refuse = (address) => isBad(address) && 450)],
  ["hang", (inbox, isBad) => (inbox.answer = ([address]) => isBad(address) && new Promise(() => {}))],
])("while forty addresses %s, staff are mailed with no wait", async (how, trouble) => {
  const rig = await deliveryRig();
  trouble(rig.inbox, (address) => address.startsWith("bad"));
  const delivery = await rig.start({ smtp: rig.smtp });
  await Promise.all(
    Array.from({ length: 40 }, (_, index) => delivery.accept(aRequest({ email: `bad${index}@example.com` }))),
  );
  await expect.poll(() => rig.inbox.to("desk@example.com")).toHaveLength(40);
  if (how === "hang") await expect.poll(() => rig.inbox.arriving).toBeGreaterThan(43);

  // The clock stands still, so any pause of the channel would never end.
  const urgent = await delivery.accept(aRequest({ urgent: true }));
  await expect.poll(() => rig.states(urgent)[0]).toBe("request smtp sent");
  if (how !== "hang") await expect.poll(() => rig.states(urgent)[1]).toBe("received smtp sent");
  await rig.inbox.stop();
});

test("after an outage, urgent staff mail goes first and patients' mail last", async () => {
  const rig = await deliveryRig();
  const delivery = await rig.start({ smtp: rig.smtp });
  await delivery.stop();
  for (const urgent of [...Array(9).fill(false), true])
    await delivery.accept(aRequest({ urgent, email: `${urgent}@example.com` }));
  const order = [];
  rig.inbox.refuse = (address) => void order.push(address);
  await rig.start({ smtp: rig.smtp });
  await expect.poll(() => rig.inbox.mails).toHaveLength(17);
  // Three travel at once, so neighbours can swap places.
  expect(order.slice(0, 7)).toEqual(Array(7).fill("desk@example.com"));
  expect(rig.inbox.mails.findIndex(({ subject }) => subject.includes("[Urgent]"))).toBeLessThan(6);
});

test("a server that takes 25 seconds to accept gets one copy", async () => {
  const rig = await deliveryRig();
  rig.inbox.answer = () => setTimeout(25_000);
  const stored = await (await rig.start({ smtp: rig.smtp })).accept(aRequest({ email: null }));
  await expect.poll(() => rig.messages(stored)[0], { timeout: 60_000 }).toMatchObject({ state: "sent", attempts: 1 });
  expect(rig.inbox.mails).toHaveLength(1);
});

test.each(["smtp", "formspree"])("%s that hangs up without answering gets two copies at most", async (channel) => {
  const rig = await deliveryRig();
  rig.inbox.answer = () => "drop";
  rig.providers.script.push(...Array(5).fill(dropConnection));
  const stored = await (await rig.start({ [channel]: rig[channel] })).accept(aRequest({ email: null }));
  await expect.poll(() => rig.messages(stored)[0].attempts).toBe(1);
  rig.now += HOUR;
  await expect
    .poll(() => rig.messages(stored)[0])
    .toMatchObject({ state: "failed", problem: expect.stringContaining("did not say whether") });
  expect(rig.inbox.mails.length + rig.providers.calls.length).toBe(2);
});

test("a server that cannot be reached is tried more than twice", async () => {
  const rig = await deliveryRig();
  await rig.inbox.stop();
  const stored = await (await rig.start({ smtp: rig.smtp })).accept(aRequest({ email: null }));
  for (const attempts of [1, 2, 3]) {
    await expect.poll(() => rig.messages(stored)[0]).toMatchObject({ state: "waiting", attempts });
    rig.now += MINUTE;
  }
});

test("mail that meets Gmail's daily limit goes the next day", async () => {
  const rig = await deliveryRig();
  const limit = Object.assign(new Error("5.4.5 Daily user sending limit exceeded."), { responseCode: 550 });
  rig.inbox.answer = () => Promise.reject(limit);
  const stored = await (await rig.start({ smtp: rig.smtp })).accept(aRequest({ email: null }));
  await expect.poll(() => rig.messages(stored)[0]).toMatchObject({ state: "waiting", attempts: 1 });
  expect(rig.messages(stored)[0].problem).toContain("all it may today");
  rig.inbox.answer = () => {};
  rig.now += DAY;
  await expect.poll(() => rig.states(stored)[0]).toBe("request smtp sent");
});
