import { expect, test } from "vitest";
import { TooManyRequestsError } from "~/actions/take-request";
import { DAY, HOUR, MINUTE } from "~/domain/time";
import { listUndelivered } from "~/store/outbox";
import { listRequests } from "~/store/requests";
import { deliveryRig } from "../../tests/support/delivery";
import { answer, dropConnection, hang } from "../../tests/support/providers";
import { aRequest } from "../../tests/support/store";

const SENDER = { key: "0123456789abcdef", source: "203.0.113.1" };
const quick = (changes = {}) => aRequest({ form: "quick", date: null, time: null, window: "evening", ...changes });

test("with nothing set up, a request is stored and nothing is queued", async () => {
  const rig = await deliveryRig();
  const delivery = await rig.start({});
  const stored = await delivery.accept(aRequest());
  expect([...listRequests(rig.db)]).toEqual([stored]);
  expect(rig.states(stored)).toEqual([]);
  expect(await delivery.health()).toEqual({ ok: true, database: "ok", outbox: { stuck: 0, failed: 0, unheard: 0 } });
});

test("five taps make one mail to the clinic and one to the patient", async () => {
  const rig = await deliveryRig();
  const delivery = await rig.start({ smtp: rig.smtp });
  const [stored] = await Promise.all(Array.from({ length: 5 }, () => delivery.accept(aRequest(), SENDER)));
  await expect
    .poll(() => rig.states(stored))
    .toEqual(["request smtp sent", "received smtp sent", "deadline smtp waiting"]);
  expect(rig.inbox.mails).toHaveLength(2);
  const [toClinic] = rig.inbox.to("desk@example.com");
  expect(toClinic.from.value).toEqual([{ name: "Nagpur Family Dental", address: "hello@example.com" }]);
  expect(toClinic.replyTo.text).toBe("meera@example.com");
  expect(rig.inbox.to("meera@example.com")[0].subject).toContain("received, not yet confirmed");
});

test.each([
  ["429", answer(429, { error: "Slow down" }, { "Retry-After": "120" }), 2 * MINUTE],
  ["503", answer(503, "Down"), 2000],
  ["a dropped connection", dropConnection, 2000],
])("after %s a message waits, shows as a problem, and goes after a restart", async (_, reply, wait) => {
  const rig = await deliveryRig();
  rig.providers.script.push(reply);
  const stored = await (await rig.start({ formspree: rig.formspree })).accept(quick());
  await expect
    .poll(() => listUndelivered(rig.db, rig.now, 10))
    .toMatchObject([{ state: "waiting", nextTryAt: rig.now + wait }]);

  rig.now += wait;
  await rig.start({ formspree: rig.formspree });
  await expect.poll(() => rig.states(stored)).toEqual(["request formspree sent"]);
  expect(rig.providers.calls).toHaveLength(2);
  expect(listUndelivered(rig.db, rig.now, 10)).toEqual([]);
});

test("Formspree is told the site's address, so that a form restricted to it takes the post", async () => {
  const rig = await deliveryRig();
  await (await rig.start({ formspree: rig.formspree })).accept(quick());
  await expect.poll(() => rig.providers.calls[0]?.headers.referer).toBe("https://clinic.example/");
});

test("a provider that hangs delays neither the patient nor another channel", async () => {
  const rig = await deliveryRig();
  rig.providers.script.push(hang);
  const stored = await (await rig.start({ smtp: rig.smtp, formspree: rig.formspree })).accept(quick());
  await expect.poll(() => [rig.inbox.mails.length, rig.providers.calls.length]).toEqual([2, 1]);
  expect(rig.states(stored)).toContain("request formspree waiting");
  rig.providers.stop();
});

test("a permanent failure is kept, fails the health check, and can be sent again", async () => {
  const rig = await deliveryRig();
  rig.providers.script.push(answer(403, { error: "reCAPTCHA is on" }));
  const delivery = await rig.start({ formspree: rig.formspree });
  const stored = await delivery.accept(quick());
  await expect
    .poll(() => listUndelivered(rig.db, rig.now, 10))
    .toMatchObject([{ state: "failed", problem: expect.stringMatching(/^The service refused.*403: reCAPTCHA is on/) }]);
  expect(await delivery.health()).toMatchObject({ ok: false, outbox: { failed: 1, unheard: 1 } });

  expect(await delivery.retry(rig.messages(stored)[0].id)).toBe(1);
  await expect.poll(() => rig.states(stored)).toEqual(["request formspree sent"]);
  expect(await delivery.retry("all")).toBe(0);
  expect((await delivery.health()).ok).toBe(true);
});

test("a message whose channel was taken away goes by the one that replaced it", async () => {
  const rig = await deliveryRig();
  rig.providers.script.push(answer(404, { error: "Form not found" }));
  const stored = await (await rig.start({ formspree: rig.formspree })).accept(quick());
  await expect.poll(() => rig.states(stored)).toEqual(["request formspree failed"]);
  await (await rig.start({ smtp: rig.smtp })).retry("all");
  await expect.poll(() => rig.states(stored)).toEqual(["request smtp sent"]);
});

test("on EmailJS the patient's mail follows the clinic's, leaves out the message, and never repeats the clinic's", async () => {
  const rig = await deliveryRig();
  rig.providers.script.push(answer(500, "Oops"), answer(200, "OK"), answer(500, "Oops"));
  const delivery = await rig.start({ emailJs: rig.emailJs });
  const stored = await delivery.accept(aRequest({ name: "Win at prizes.example", message: "Buy pills" }));
  for (const attempts of [
    [1, 0],
    [2, 0],
    [2, 1],
    [2, 2],
  ]) {
    await expect.poll(() => rig.messages(stored).map((message) => message.attempts)).toEqual(attempts);
    rig.now += MINUTE;
  }
  const bodies = rig.providers.calls.map(({ body }) => body);
  expect(bodies.map(({ template_id }) => template_id)).toEqual(["to-clinic", "to-clinic", "to-patient", "to-patient"]);
  expect(bodies[1]).toMatchObject({ accessToken: "private-key", template_params: { message: "Buy pills" } });
  expect(Object.keys(bodies[3].template_params)).toEqual(Object.keys(bodies[1].template_params));
  expect(JSON.stringify(bodies[3])).not.toMatch(/pills|prizes|9000000001/);
});

test("a patient's wrong address fails alone, and stays out of the log", async () => {
  const rig = await deliveryRig();
  rig.inbox.refuse = (address) => address === "meera@example.com" && 550;
  const delivery = await rig.start({ smtp: rig.smtp });
  const stored = await delivery.accept(aRequest());
  await expect.poll(() => rig.states(stored).slice(0, 2)).toEqual(["request smtp sent", "received smtp failed"]);
  expect((await delivery.health()).ok).toBe(true);
  expect(rig.logs.join()).toContain("SMTP 550");
  expect(rig.logs.join()).not.toMatch(/meera|9000000001/i);
});

test("one refused staff address among several is reported", async () => {
  const rig = await deliveryRig();
  rig.inbox.refuse = (address) => address === "gone@example.com" && 550;
  const delivery = await rig.start({ smtp: { ...rig.smtp, to: "desk@example.com, gone@example.com" } });
  await delivery.accept(aRequest());
  await expect
    .poll(() => listUndelivered(rig.db, rig.now, 1)[0]?.problem)
    .toBe("The mail server refused gone@example.com. (Partly sent)");
});

test("a staff address that puts mail off gets it later, and the others get it once", async () => {
  const rig = await deliveryRig();
  const validation = { "busy@example.com": 452, "gone@example.com": 550 };
  rig.inbox.refuse = (address) => validation[address];
  const to = "Desk@Example.com, busy@example.com, gone@example.com";
  const delivery = await rig.start({ smtp: { ...rig.smtp, to } });
  const stored = await delivery.accept(aRequest({ email: null }));
  const message = () => expect.poll(() => rig.messages(stored)[0], { timeout: 5000 });
  await message().toMatchObject({ state: "waiting", attempts: 1 });
  rig.now += HOUR;
  await message().toMatchObject({ state: "waiting", attempts: 2 });
  delete validation["busy@example.com"];
  rig.now += HOUR;
  await message().toMatchObject({
    state: "failed",
    problem: "The mail server refused gone@example.com. (Partly sent)",
  });
  expect(rig.inbox.mails.map(({ recipients }) => recipients)).toEqual([["Desk@example.com"], ["busy@example.com"]]);
});

test("mail that is put off shows as stuck, and is given up after three days", async () => {
  const rig = await deliveryRig();
  rig.inbox.refuse = () => 451;
  const delivery = await rig.start({ smtp: rig.smtp });
  const stored = await delivery.accept(aRequest({ email: null }));
  await expect.poll(() => rig.messages(stored)[0]).toMatchObject({ state: "waiting", attempts: 1 });
  rig.now += HOUR;
  expect(await delivery.health()).toMatchObject({ ok: false, database: "ok", outbox: { stuck: 1 } });
  rig.now += 3 * DAY;
  await expect.poll(() => rig.messages(stored)[0].state).toBe("failed");
});

test("stopping finishes the mail in hand", async () => {
  const rig = await deliveryRig();
  let release;
  rig.inbox.hold = new Promise((resolve) => (release = resolve));
  const delivery = await rig.start({ smtp: rig.smtp });
  const stored = await delivery.accept(aRequest({ email: null }));
  await expect.poll(() => rig.inbox.arriving).toBe(1);
  const stopping = delivery.stop();
  release();
  await stopping;
  expect(rig.states(stored)[0]).toBe("request smtp sent");
});

test("a database that cannot be written fails the health check, and no mail is repeated meanwhile", async () => {
  const rig = await deliveryRig();
  const delivery = await rig.start({ smtp: rig.smtp });
  const stored = await delivery.accept(aRequest({ email: null }));
  rig.db.$client.pragma("query_only = ON");
  expect(await delivery.health()).toEqual({ ok: false, database: "failing", outbox: null });
  await expect.poll(() => rig.logs.length).toBeGreaterThan(1);
  rig.db.$client.pragma("query_only = OFF");
  await expect.poll(() => rig.states(stored)[0]).toBe("request smtp sent");
  expect(rig.inbox.mails).toHaveLength(1);
});

test("one mailbox gets six receipts a day however it is spelt, and suspected spam gets none", async () => {
  const rig = await deliveryRig();
  const delivery = await rig.start({ smtp: rig.smtp });
  const hasReceipt = async (changes) =>
    rig.messages(await delivery.accept(aRequest(changes))).some(({ kind }) => kind === "received");
  const spellings = ["ab", "a.b", "ab+1", "ab+2", "a.b+x.y", "ab+4", "ab+5"].map((name) => `${name}@gmail.com`);
  expect(await Promise.all(spellings.map((email) => hasReceipt({ email })))).toEqual([...Array(6).fill(true), false]);
  expect(await hasReceipt({ suspectedSpam: true })).toBe(false);
  rig.now += DAY;
  expect(await hasReceipt({ email: "ab+6@gmail.com" })).toBe(true);
});

test("one phone may send thirty requests an hour, unless limits are off", async () => {
  const rig = await deliveryRig();
  const delivery = await rig.start({});
  await Promise.all(
    Array.from({ length: 30 }, (_, index) => delivery.accept(aRequest({ name: `Child ${index}` }), SENDER)),
  );
  await expect(delivery.accept(aRequest(), SENDER)).rejects.toBeInstanceOf(TooManyRequestsError);
  await delivery.accept(aRequest({ name: "Child 0" }), SENDER);
  expect([...listRequests(rig.db)]).toHaveLength(30);
  await (await rig.start({ rateLimited: false })).accept(aRequest(), SENDER);
  expect([...listRequests(rig.db)]).toHaveLength(31);
});
