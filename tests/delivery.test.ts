import { expect, test } from "vitest";
import { MINUTE } from "~/domain/time";
import { closeDatabase, openExistingDatabase } from "~/store/database";
import { messagesAbout } from "~/store/outbox";
import { listRequests } from "~/store/requests";
import { commandIn } from "./support/command";
import { standIns } from "./support/delivery";
import { FORMS } from "./support/forms";
import { answer, dropConnection } from "./support/providers";
import { siteForTest } from "./support/site";
import { scratchFolder } from "./support/store";

test("each form reaches the clinic by mail and by its provider, and the patient by mail alone", async () => {
  const { inbox, providers } = await standIns();
  const site = await siteForTest({
    env: { ...providers.env, SMTP_URL: inbox.url, MAIL_TO: "desk@example.com", SITE_URL: "https://clinic.example" },
  });
  for (const { path, answers } of Object.values(FORMS))
    await site.post(path, answers, { "x-forwarded-host": "other.example" });

  await expect.poll(() => [inbox.to("desk@example.com").length, inbox.to("asha@example.com").length]).toEqual([4, 4]);
  await expect
    .poll(() => providers.calls.map(({ path }) => path).sort())
    .toEqual(["/api/v1.0/email/send", "/f/bookingform", "/f/bookingform", "/f/contactform"]);
  const mailed = inbox
    .to("asha@example.com")
    .map(({ text }) => text)
    .join();
  expect(mailed).toContain(`https://clinic.example/visit/${site.stored()[0].token}`);
});

test.each([
  ["fails", answer(500, "Oops")],
  ["answers 429", answer(429, { error: "Slow down" })],
  ["hangs up", dropConnection],
])(
  "when the provider hangs and then %s, the receipt comes at once, /healthz warns, and the message is tried again",
  async (_, reply) => {
    const { providers } = await standIns();
    const site = await siteForTest({ env: providers.env });
    let fail;
    providers.script.push((response) => {
      fail = () => reply(response);
    });
    expect((await site.post(FORMS.quick.path, FORMS.quick.answers)).status).toBe(303);
    await expect.poll(() => providers.calls).toHaveLength(1);

    site.now += 16 * MINUTE;
    const health = await site.get("/healthz");
    expect([health.status, await health.json()]).toEqual([
      503,
      { ok: false, database: "ok", outbox: { stuck: 1, failed: 0, unheard: 1 } },
    ]);
    fail();
    await expect.poll(() => messagesAbout(site.server.db, site.stored()[0].id)[0].attempts).toBe(1);
    site.now += MINUTE;
    await expect.poll(async () => (await site.get("/healthz")).status).toBe(200);
    expect(providers.calls).toHaveLength(2);
  },
);

test("SIGTERM finishes the mail in hand", async () => {
  const { inbox } = await standIns();
  let release;
  inbox.hold = new Promise((resolve) => (release = resolve));
  const folder = scratchFolder();
  const { url, stop } = await commandIn(folder, {
    env: { DATA_DIR: folder, SMTP_URL: inbox.url, MAIL_TO: "desk@example.com" },
  }).serve();

  await fetch(url + FORMS.quick.path, { method: "POST", body: new URLSearchParams(FORMS.quick.answers) });
  await expect.poll(() => inbox.arriving).toBe(2);
  const exited = stop();
  await expect.poll(() => fetch(url).catch(() => "closed")).toBe("closed");
  release();
  expect(await exited).toEqual([0, null]);

  const db = openExistingDatabase(folder);
  const [{ id }] = listRequests(db);
  expect(messagesAbout(db, id).map(({ state }) => state)).toEqual(["sent", "sent", "waiting"]);
  closeDatabase(db);
});
