import { expect, test } from "vitest";
import { commandIn } from "./support/command";
import { standIns } from "./support/delivery";
import { staffAt } from "./support/desk";
import { FORMS } from "./support/forms";
import { siteForTest } from "./support/site";

const INVISIBLE = /[\u202E\u2066\u3164\u2800\u200B]/;

test("invisible characters reach neither the inbox, a mail nor the terminal", async () => {
  const { inbox } = await standIns();
  const site = await siteForTest({ env: { SMTP_URL: inbox.url, MAIL_TO: "desk@example.com" } });
  const name = "Me\u200Bera \u202EJoshi\u3164";
  await site.post(FORMS.quick.path, { ...FORMS.quick.answers, name, message: "It \u2066hurts\u2800" });
  await site.post(FORMS.contact.path, { ...FORMS.contact.answers, name, subject: "A \u202Equestion" });
  await expect.poll(() => inbox.to("desk@example.com")).toHaveLength(2);

  const { dataDir } = site.settings;
  const shown = [
    await (await (await staffAt(site)).get("/desk")).text(),
    inbox.mails.map(({ subject }) => subject).join(),
    (await commandIn(dataDir, { env: { DATA_DIR: dataDir } }).run("requests")).said,
    JSON.stringify(site.stored()),
  ];
  for (const text of shown) {
    expect(text).toContain("Meera Joshi");
    expect(text).not.toMatch(INVISIBLE);
  }
});

test.each(["name", "message"])("a %s that only looks filled in is refused", async (field) => {
  const site = await siteForTest();
  const answers = { ...FORMS.contact.answers, [field]: "\u3164".repeat(20) };
  const response = await site.post(FORMS.contact.path, answers, { accept: "application/json" });
  expect([Object.keys((await response.json()).errors), site.stored()]).toEqual([[field], []]);
});
