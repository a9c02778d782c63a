// The owner's whole path, with the packed command and outside the checkout.
import { exec } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { commandIn } from "./support/command";
import { article, contentAt, phonePhoto } from "./support/content";
import { answer, startProviders } from "./support/providers";
import { scratchFolder } from "./support/store";

const SAMPLE =
  /Nagpur Family|00000 ?00000|example\.com|Itwari|Jaripatka|Sadar|इतवारी|जरीपटका|सदर,|\b1986\b|Sample (patient|parent)|This is a sample|यह एक नमूना|हा एक नमुना/i;
const LOTUS = [
  ...["--name", "Lotus: Teeth & Co", "--phone", "090000 00001", "--email", "Desk@Lotus.test", "--founded", "2011"],
  ...["--city", "Pune", "--hours", "Mon-Fri: 10 am - 2 pm, 5-9 pm; Sat: 10-2 pm", "--dentist", "Dr Lotus: BDS"],
  ...["--branch", "Sitabuldi: Shop #4, Main Road", "--branch", "Manish Nagar: 7 Ring Road"],
];

/** What `npm install` does, but with the checkout's dependencies, so that it needs no registry. */
async function install(folder) {
  const { dependencies } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const installed = join(folder, "node_modules/family-dental-site");
  await mkdir(installed, { recursive: true });
  await promisify(exec)(
    `tar -xzf ../../${dependencies["family-dental-site"].replace("file:", "")} --strip-components=1`,
    { cwd: installed },
  );
  await symlink(resolve("node_modules"), join(installed, "node_modules"));
  return join(installed, "bin/dental-site.js");
}

test("a new clinic goes from init to a served and exported site with no trace of the sample", async () => {
  const root = scratchFolder();
  const folder = join(root, "my clinic");
  expect(await commandIn(root).run("init", "my clinic", ...LOTUS)).toMatchObject({ code: 0 });
  const installed = commandIn(folder, { command: await install(folder) });
  const content = contentAt(join(folder, "content"));

  await content.write("pictures/स्वागत 1.JPG", await phonePhoto(800, 600));
  await content.write("pictures/IMG_1.HEIC", await readFile("tests/fixtures/sideways.heic"));
  await content.edit("pages/home.yaml", "clinic/hero.svg", "स्वागत 1.JPG");
  await content.edit("gallery.yaml", "clinic/reception.svg", "IMG_1.HEIC");
  await content.edit("clinic.yaml", "logo.svg", "IMG_1.HEIC");
  const languages = ["mr", "hi"].filter((language) => existsSync(join("content", language)));
  await content.edit("clinic.yaml", "languages: []", `languages: [${languages}]`);
  await content.write("articles/दात Care.md", article("Words.", { date: "20 November 2024" }));

  const early = await installed.run("check", "--launch");
  expect(early.code).toBe(1);
  expect(early.said).toMatch(/Converting photo 2 of 2.*SITE_URL.*Nobody would be told.*opening hours.*advertising/s);

  const providers = await startProviders();
  onTestFinished(providers.stop);
  await content.edit("launch.yaml", /: no$/gm, ": Yes");
  await content.edit("../.env", "SITE_URL=", "SITE_URL=https://lotus.test");
  await content.edit(
    "../.env",
    "FORMSPREE_BOOKING_ID=",
    `FORMSPREE_BOOKING_ID=lotus\nFORMSPREE_ORIGIN=${providers.formspree.origin}`,
  );
  providers.script.push(answer(404, { error: "Form not found" }));
  const tryLaunch = () => installed.run("check", "--launch", "--send-test");
  expect(await tryLaunch()).toEqual({ code: 1, said: expect.stringContaining("Form not found") });
  expect(await tryLaunch()).toEqual({ code: 0, said: expect.stringContaining("ready to launch") });

  const site = await installed.serve();
  const page = async (path) => {
    const response = await fetch(site.url + path, { redirect: "manual" });
    expect(response.status, path).toBe(200);
    return response.text();
  };
  const listed = [...(await page("/sitemap.xml")).matchAll(/<loc>https:\/\/lotus\.test([^<]*)/g)].map(
    ([, path]) => path,
  );
  expect(listed).toContainEqual(expect.stringMatching(/^\/blog\/care-\w{8}$/));
  for (const path of listed) {
    const html = await page(path);
    expect(html.match(SAMPLE)?.[0], path).toBeUndefined();
    expect(html, path).toContain("tel:+919000000001");
  }
  expect(await page("/")).toMatch(/\/pictures\/[\w-]+\.webp/);

  expect(/<header.*?<\/header>/s.exec(await page("/contact"))[0]).toContain('src="/pictures/img-1-');

  const answers = {
    name: "Meera",
    phone: "9000000002",
    email: "m@example.com",
    treatment: "checkup",
    timeSlot: "evening",
    branch: "manish-nagar",
  };
  await fetch(`${site.url}/book-appointment`, {
    method: "POST",
    body: new URLSearchParams(answers),
    redirect: "manual",
  });
  expect(JSON.parse((await installed.run("requests", "--json")).said)).toMatchObject([{ branch: "manish-nagar" }]);

  await content.edit("clinic.yaml", "090000 00001", "123");
  await expect.poll(site.said).toMatch(/clinic\.yaml:\d+: "123" has too few digits/);
  expect(await page("/contact")).toContain("tel:+919000000001");
  await content.edit("clinic.yaml", "phone: 123", "phone: 9000000003");
  await expect.poll(() => page("/contact")).toContain("tel:+919000000003");

  expect(await installed.run("export", "public")).toMatchObject({ code: 0 });
  const exported = await readdir(join(folder, "public"), { recursive: true });
  expect(exported.filter((file) => file.endsWith(".html")).length).toBeGreaterThanOrEqual(listed.length);
  expect(exported.filter((file) => /\.heic$|स्वागत/i.test(file))).toEqual([]);
  for (const file of exported.filter((one) => /\.(html|xml|txt)$/.test(one)))
    expect((await readFile(join(folder, "public", file), "utf8")).match(SAMPLE)?.[0], file).toBeUndefined();
});

test("init overwrites nothing, and the sample that it copies is not ready to launch", async () => {
  const folder = scratchFolder();
  const content = contentAt(join(folder, "content"));
  await writeFile(join(folder, "package.json"), "{}");
  expect(await commandIn(folder).run("init", ".")).toEqual({
    code: 0,
    said: expect.stringContaining("Kept the package.json"),
  });
  const sample = await readFile("content/clinic.yaml", "utf8");
  expect(await content.read("clinic.yaml")).toBe(sample.replace(/ {2}(facebook|instagram): .*\n/g, ""));
  expect(await commandIn(folder).run("init", ".", ...LOTUS)).toEqual({
    code: 1,
    said: expect.stringContaining("nothing was changed"),
  });
  expect(await content.read("../package.json")).toBe("{}");

  expect(await commandIn(folder).run("check")).toMatchObject({ code: 0 });
  expect(await commandIn(folder).run("check", "--launch")).toEqual({
    code: 1,
    said: expect.stringContaining("The phone is still the sample's. Put your own in clinic.yaml."),
  });
  expect(existsSync(join(folder, "data"))).toBe(false);

  const line = await content.edit("clinic.yaml", "founded:", "foundd:");
  expect(await commandIn(folder).run("check")).toEqual({
    code: 1,
    said: expect.stringContaining(`content/clinic.yaml:${line}: "foundd"`),
  });
});

test("init refuses every bad flag at once, and makes nothing", async () => {
  const folder = scratchFolder();
  const { code, said } = await commandIn(folder).run(
    "init",
    "a",
    "--phone",
    "123",
    "--email",
    "x",
    "--branch",
    "Sitabuldi",
  );
  expect([code, await readdir(folder)]).toEqual([1, []]);
  expect(said).toMatch(/^--phone: .*\n--email: .*\n--branch: .*\n$/);
});
