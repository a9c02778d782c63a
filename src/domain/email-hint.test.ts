import * as fc from "fast-check";
import { expect, test } from "vitest";
import { likelyEmail } from "./email-hint";

test.each([
  ["gmail.con", "gmail.com"],
  ["GMIAL.com ", "gmail.com"],
  ["gmail.co", "gmail.com"],
  ["gmail.in", "gmail.com"],
  ["gmail,com", "gmail.com"],
  ["yaho.co.in", "yahoo.co.in"],
  ["redifmail.com", "rediffmail.com"],
  ["lotus.cmo", "lotus.com"],
])("%s looks like %s", (typed, meant) => {
  expect(likelyEmail(`asha@${typed}`)).toBe(`asha@${meant}`);
});

test.each(["gmail.com", "ymail.com", "yahoo.co.uk", "hotmail.fr", "vnit.ac.in", "example.com", ""])(
  "%s gets no hint",
  (domain) => {
    expect(likelyEmail(`asha@${domain}`)).toBeNull();
  },
);

test("a hint keeps the name, and gets no further hint", async () => {
  const slip = (domain, at, letter) => domain.slice(0, at) + letter + domain.slice(at + 1);
  const domains = fc.constantFrom("gmail.com", "yahoo.co.in", "outlook.com");
  await fc.assert(
    fc.property(domains, fc.nat(10), fc.stringMatching(/^[a-z]?$/), (domain, at, letter) => {
      const meant = likelyEmail(`asha@${slip(domain, at, letter)}`) ?? "asha@gmail.com";
      expect(meant).toMatch(/^asha@/);
      expect(likelyEmail(meant)).toBeNull();
    }),
  );
});
