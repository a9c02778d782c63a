// What install.sh does without root or a network. docs/going-live.md says what has been tried on a whole system.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseEnvFile } from "~/config/env-file";
import { commandIn } from "./support/command";
import { scratchFolder } from "./support/store";

const SCRIPT = readFileSync("bin/install.sh", "utf8");
const FUNCTIONS = SCRIPT.slice(0, SCRIPT.lastIndexOf('main "$@"'));
const NOBODY = 65_534;

function shell(script, words, options) {
  const { status, stdout, stderr } = spawnSync("sh", ["-c", script, "install.sh", ...words], options);
  return { code: status, said: `${stdout}${stderr}` };
}

/** Never as root, which would install on this machine. */
const run = (...words) => shell(SCRIPT, words, { cwd: tmpdir(), ...(process.getuid() === 0 && { uid: NOBODY }) });
const call = (words, options = {}) => shell(`${FUNCTIONS}"$@"`, words, options);

function fileWith(text) {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, text);
  return file;
}

test.each([
  ["www.example.com", "www.example.com", "example.com"],
  [" HTTPS://WWW.Example.com/ ", "www.example.com", "example.com"],
  ["http://lotus-dental.co.in.", "lotus-dental.co.in", "www.lotus-dental.co.in"],
  ["xn--h2brj9c.xn--h2brj9c", "xn--h2brj9c.xn--h2brj9c", "www.xn--h2brj9c.xn--h2brj9c"],
])("%j is the domain %s, with a redirect from %s", (typed, domain, other) => {
  expect(call(["parse_domain", typed])).toEqual({ code: 0, said: `${domain}\n` });
  expect(call(["other_name", domain]).said).toBe(`${other}\n`);
});

test.each([
  ...["", "lotus", "www.lotus", "203.0.113.5", "example.com/contact", "example.com:8443", "desk@example.com"],
  ...["example..com", "-example.com", "*.example.com", "example.com {", "a.example\nb.example", "दात.भारत"],
])("%j is refused as a domain", (typed) => {
  expect(run(typed)).toEqual({ code: 1, said: expect.stringContaining("is not a domain name") });
});

test("it refuses a user who is not root, two addresses, and another kind of system", () => {
  expect(run("example.com")).toEqual({ code: 1, said: expect.stringMatching(/needs root.*sudo sh install\.sh/s) });
  expect(run("example.com", "www.example.com")).toEqual({ code: 1, said: expect.stringContaining("one address") });
  expect(run("--help")).toEqual({ code: 0, said: expect.stringContaining("sudo sh install.sh") });
  expect(call(["require_debian", fileWith("ID=fedora\n")])).toEqual({ code: 1, said: expect.stringMatching(/Debian/) });
  expect(call(["require_debian", fileWith("ID=debian\n")]).code).toBe(0);
});

test("it asks for the same Node as the package", () => {
  expect(SCRIPT).toContain(`OLDEST_NODE=${JSON.parse(readFileSync("package.json", "utf8")).engines.node.slice(2)}\n`);
  const versions = ["0", "v8.17.0", "v20.19.2", "v25.9.0", "v26.0.0", "28.1.0"];
  expect(versions.filter((version) => call(["is_new_enough", version]).code === 0)).toEqual(["v26.0.0", "28.1.0"]);
});

test("the archive with the highest version is the one to install", () => {
  const cwd = scratchFolder();
  for (const version of ["1.9.0", "1.10.0", "1.2.0"]) writeFileSync(join(cwd, `family-dental-site-${version}.tgz`), "");
  expect(call(["newest_archive"], { cwd }).said).toBe("./family-dental-site-1.10.0.tgz\n");
});

const MAIL = "# SITE_URL=https://note.example\nSMTP_URL=smtps://दात:p#&\\1$x@mail.example.com";
const SET = "SITE_URL=https://example.com";

test.each([
  ["blank", `SITE_URL=\n${MAIL}\n`, "", `${SET}\n${MAIL}\n`],
  ["missing, with no last line end", MAIL, "", `${MAIL}\n${SET}\n`],
  ["from Notepad", `\uFEFFSITE_URL=“https://old.example”\r\n${MAIL}\r\n`, "https://old.example\n", `${SET}\n${MAIL}\n`],
  ["given twice", `SITE_URL=\n${MAIL}\nexport site url = old.example # ours\n`, "old.example\n", `${SET}\n${MAIL}\n`],
])("SITE_URL is set and other lines are kept, when it is %s", (_, before, saved, after) => {
  expect(call(["saved_site_url", fileWith(before)]).said).toBe(saved);
  const { said } = call(["env_with_domain", fileWith(before), "example.com"]);
  expect(said).toBe(after);
  expect(parseEnvFile(said, ["SITE_URL", "SMTP_URL"]).SITE_URL).toBe("https://example.com");
});

const OTHER_SITES = "{\n\tlocal_certs\n}\n\nshop.example {\n\treverse_proxy 127.0.0.1:3000\n}\n";
const withSite = (text, domain) =>
  call(["caddyfile_with_site", fileWith(text), `www.${domain}`, "[::1]:80", domain]).said;

test("a Caddyfile keeps its other sites, and gets the clinic's once", () => {
  const first = withSite(OTHER_SITES, "example.com");
  expect(first.startsWith(OTHER_SITES)).toBe(true);
  expect(first).toContain("www.example.com {\n\treverse_proxy [::1]:80\n}");
  expect(first).toContain("\nexample.com {\n\tredir https://www.example.com{uri} permanent\n}");
  expect(withSite(first, "example.com")).toBe(first);

  const later = "later.example {\n\trespond hello\n}\n";
  const moved = withSite(first + later, "example.org");
  expect(moved).toContain(later);
  expect(moved).not.toContain("example.com");
  expect(withSite(first.replace("# END clinic\n", later), "example.org")).toContain(later);
});

test("sites written by hand are taken over only if they do no more than ours", () => {
  const proxy = "www.example.com {\n\treverse_proxy 127.0.0.1:3000\n}\n";
  const redirect = "example.com {\n\tredir https://www.example.com{uri} permanent\n}\n";
  expect(withSite(`${OTHER_SITES}\n${proxy}\n${redirect}`, "example.com")).toBe(withSite(OTHER_SITES, "example.com"));
  const customised = proxy.replace("}", "\tlog\n}");
  expect(withSite(customised, "example.com")).toContain(customised);
});

test("init puts the script in the folder, and the script understands what the commands print", async () => {
  const folder = scratchFolder();
  const { run: command, serve } = commandIn(folder);
  await command("init", ".", "--package", "git+https://example.com/site.git");
  expect(readFileSync(join(folder, "install.sh"), "utf8")).toBe(SCRIPT);

  const site = await serve();
  await expect.poll(site.said).toContain("one-time link");
  const input = site.said();
  expect(`http://${call(["address_in"], { input }).said}`).toBe(`${site.url}\n`);
  const link = call(["set_up_link_in"], { input }).said.trim();
  expect((await fetch(link, { redirect: "manual" })).status).toBe(200);

  const loads = async () => call(["site_loads"], { input: (await command("check")).said }).code === 0;
  expect(await loads()).toBe(true);
  writeFileSync(join(folder, ".env"), "RATE_LIMIT=many\n");
  expect(await loads()).toBe(false);
});
