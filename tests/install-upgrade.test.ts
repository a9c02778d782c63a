// How install.sh gets Node, from a stand-in laid out like nodejs.org/dist/latest-v26.x, and then the package.
import { execFile, execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { listenOnLoopback } from "./support/loopback";
import { scratchFolder } from "./support/store";

const SCRIPT = readFileSync("bin/install.sh", "utf8");
const FUNCTIONS = SCRIPT.slice(0, SCRIPT.lastIndexOf('main "$@"'));

function putNode(folder, version) {
  mkdirSync(join(folder, "bin"), { recursive: true });
  for (const name of ["node", "npm", "npx"])
    writeFileSync(join(folder, "bin", name), `#!/bin/sh\necho ${version}\n`, { mode: 0o755 });
}

function filesOfRelease(version) {
  const name = `node-${version}-linux-${process.arch}`;
  const cwd = scratchFolder();
  putNode(join(cwd, name), version);
  const archive = execFileSync("tar", ["-cz", name], { cwd });
  const sum = createHash("sha256").update(archive).digest("hex");
  const others = [`${name}.tar.xz`, `node-${version}-darwin-arm64.tar.gz`, `node-${version}.tar.gz`];
  const lines = [...others.map((other) => `${"0".repeat(64)}  ${other}\n`), `${sum}  ${name}.tar.gz\n`];
  return { "SHASUMS256.txt": lines.join(""), [`${name}.tar.gz`]: archive };
}

/** A server whose system has Node `systemVersion`, with an empty /usr/local. */
async function serverWith(systemVersion) {
  const [local, system] = [scratchFolder(), scratchFolder()];
  mkdirSync(join(local, "bin"));
  putNode(system, systemVersion);
  const releases = { files: filesOfRelease("v26.2.0"), asked: [] };
  const host = createServer(({ url }, response) => {
    const file = releases.files[url.slice(1)];
    releases.asked.push(url);
    response.writeHead(file ? 200 : 404).end(file);
  });
  const origin = await listenOnLoopback(host);
  onTestFinished(() => host.close());

  const env = { PATH: `${local}/bin:${system}/bin:/usr/bin:/bin`, scratch: scratchFolder() };
  const script = `${FUNCTIONS}install_node "$@"; link_node "$2/bin"; PATH=${env.PATH}; echo "node $(node), npx $(npx)"`;
  const words = ["-c", script, "install.sh", origin, local];
  const install = () =>
    new Promise((resolve) =>
      execFile("sh", words, { env }, (error, out, err) => resolve({ code: error?.code ?? 0, said: err + out })),
    );
  return { local, releases, install };
}

const ended = (code, pattern) => ({ code, said: expect.stringMatching(pattern) });

test("a server with Debian's Node gets the newest release, once, and later its updates", async () => {
  const { releases, install } = await serverWith("v20.19.2");
  expect(await install()).toEqual(ended(0, /node v26.2.0, npx v26.2.0/));

  releases.asked = [];
  expect(await install()).toEqual(ended(0, /^node v26.2.0/));
  expect(releases.asked).toEqual(["/SHASUMS256.txt"]);

  releases.files = filesOfRelease("v26.10.1");
  expect(await install()).toEqual(ended(0, /node v26.10.1, npx v26.10.1/));
});

test("a server whose own Node is new enough fetches nothing", async () => {
  const { releases, install } = await serverWith("v28.0.0");
  expect(await install()).toEqual(ended(0, /^node v28.0.0/));
  expect(releases.asked).toEqual([]);
});

test("an old Node that someone else put in /usr/local is left alone", async () => {
  const { local, install } = await serverWith("v18.20.4");
  putNode(local, "v22.1.0");
  expect(await install()).toEqual(ended(1, /needs Node 26.*is v22.1.0/));
  expect(String(execFileSync(join(local, "bin/node")))).toBe("v22.1.0\n");
});

test("a damaged download is never installed, and a failed update keeps the Node that works", async () => {
  const { local, releases, install } = await serverWith("v20.19.2");
  const damaged = (version) => ({
    ...filesOfRelease(version),
    [`node-${version}-linux-${process.arch}.tar.gz`]: Object.values(filesOfRelease("v26.0.0"))[1],
  });
  releases.files = damaged("v26.2.0");
  expect(await install()).toEqual(ended(1, /FAILED.*could not be fetched/s));
  expect(existsSync(join(local, "bin/node"))).toBe(false);

  releases.files = filesOfRelease("v26.2.0");
  await install();
  for (const files of [damaged("v26.3.0"), {}]) {
    releases.files = files;
    expect(await install()).toEqual(ended(0, /could not be updated.*node v26.2.0/s));
  }
});

test("the command names the Node that it needs, where the one that runs it is too old", () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"24.16.0"})';
  const run = () =>
    execFileSync(process.execPath, ["--import", pretend, "bin/dental-site.js", "-h"], { stdio: "pipe" });
  expect(run).toThrow(/needs Node 26 or later/);
});

test("an upgrade that fails leaves the installed release whole", () => {
  const cwd = scratchFolder();
  const read = (file) => JSON.parse(readFileSync(join(cwd, file), "utf8"));
  const archiveOf = (version) => `family-dental-site-${version}.tgz`;
  function pack(version) {
    const source = scratchFolder();
    mkdirSync(join(source, "package"));
    writeFileSync(join(source, "package/package.json"), JSON.stringify({ name: "family-dental-site", version }));
    execFileSync("tar", ["-czf", join(cwd, archiveOf(version)), "package"], { cwd: source });
  }
  function install(loads = true) {
    const script = `${FUNCTIONS}as_clinic() { "$@"; }; native_modules_load() { ${loads}; }; install_package`;
    const env = { ...process.env, scratch: scratchFolder(), npm_config_offline: "true" };
    const { status } = spawnSync("sh", ["-c", script], { cwd, env });
    const { version } = read("node_modules/family-dental-site/package.json");
    expect(read("package.json").dependencies["family-dental-site"]).toBe(`file:${archiveOf(version)}`);
    return [status, version];
  }
  const dependencies = { "family-dental-site": `file:${archiveOf("1.0.0")}` };
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ dependencies, allowScripts: { "better-sqlite3": true } }));
  pack("1.0.0");
  expect(install()).toEqual([0, "1.0.0"]);
  expect(read("package.json").allowScripts).toEqual({ "better-sqlite3": false });

  writeFileSync(join(cwd, archiveOf("2.0.0")), "cut short");
  expect(install()).toEqual([1, "1.0.0"]);
  pack("2.0.0");
  expect(install(false)).toEqual([1, "1.0.0"]);
  expect(install()).toEqual([0, "2.0.0"]);
});
