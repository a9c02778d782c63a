import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseEnvFile } from "./env-file";
import { readSettings } from "./settings";

const read = (text) => parseEnvFile(text, ["SMTP_URL", "MAIL_TO", "PORT"]);

test.each([
  "SMTP_URL=a#b",
  "export SMTP_URL=a#b",
  ' smtp url = "a#b"  # mine\r\n',
  "SMTP_URL='a#b'\rPORT= # none",
  "SMTP_URL=“a#b”",
  "SMTP_URL=a#b # mine",
  "PORT=\n  \n# A note\nSMTP_URL=a#b",
  "SMTP_URL=a#b\nSMTP_URL=",
  "NODE_ENV=production\nSMTP_URL=a#b",
])("%j in .env gives the whole value", (text) => {
  expect(read(text)).toEqual({ SMTP_URL: "a#b" });
});

test("every slip in .env is reported at once, by line and without its value", () => {
  const lines = ["SMPT_URL=secret", "SMTP_PASSWORD=secret", "MAIL_TO: secret", 'MAIL_TO="secret', "PORT=1", "PORT=2"];
  const said = /^(?!.*secret)\.env:1: .*"SMPT_URL". Did you mean "SMTP_URL".*:2: .*:3: .*:4: .*closed.*:6: PORT is/s;
  expect(() => read(lines.join("\n"))).toThrow(said);
  expect(() => read(Buffer.from("\ufeffPORT=1", "utf16le").toString())).toThrow("UTF-8");
});

test("a mail password reaches the right host as it was typed", async () => {
  const passwords = fc.string({ minLength: 1 }).filter((one) => !/%[\da-f]{2}/i.test(one));
  await fc.assert(
    fc.property(passwords, fc.constantFrom(String, encodeURIComponent), (password, write) => {
      const SMTP_URL = `smtps://${write("desk@example.com")}:${write(password)}@mail.example.com:465`;
      const url = new URL(readSettings({ SMTP_URL }).smtp.url);
      const parts = [url.username, url.password, url.host].map(decodeURIComponent);
      expect(parts).toEqual(["desk@example.com", password, "mail.example.com:465"]);
    }),
  );
});
