import { existsSync } from "node:fs";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { PlainError } from "~/config/plain-error";
import { SAMPLE_CONTENT } from "~/config/settings";
import { causeOf } from "~/content/folder/listing";
import { type Identity, personalise } from "~/content/personalise";
import { packInto, readInstallScript } from "./own-package";
import { type Answers, askForRest, toIdentity } from "./questions";
import SETTINGS from "./settings.env?raw";

export interface InitOptions extends Answers {
  /** Where npm gets this package from, such as a git URL. */
  package?: string;
}

const SCRIPTS: Record<string, string> = {
  start: "dental-site serve",
  check: "dental-site check",
  "check-launch": "dental-site check --launch",
  export: "dental-site export public",
};

/** npm 12 installs from git or a web address only where the project allows it. "root" allows no package but our own. */
const NPM_SETTINGS = "allow-git=root\nallow-remote=root\n";

async function manifestFor(folder: string, source: string | undefined): Promise<string> {
  const dependencies = { "family-dental-site": source ?? `file:${await packInto(folder)}` };
  const manifest = {
    name: "clinic-site",
    private: true,
    scripts: SCRIPTS,
    dependencies,
    allowScripts: { "better-sqlite3": true },
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

async function fill(folder: string, identity: Identity, source: string | undefined): Promise<void> {
  await mkdir(folder, { recursive: true });
  const files: [name: string, write: () => string | Promise<string>, mode?: number][] = [
    ["package.json", () => manifestFor(folder, source)],
    [".env", () => SETTINGS, 0o600],
    ["install.sh", readInstallScript],
    [".gitignore", () => "node_modules\n/.env\n/data\n/public\n"],
  ];
  if (source) files.push([".npmrc", () => NPM_SETTINGS]);
  for (const [name, write, mode] of files) {
    if (existsSync(join(folder, name))) console.log(`Kept the ${name} that was already there.`);
    else await writeFile(join(folder, name), await write(), { flag: "wx", mode });
  }

  const content = join(folder, "content");
  await mkdir(content);
  try {
    await cp(SAMPLE_CONTENT, content, { recursive: true });
    await personalise(content, identity);
  } catch (error) {
    // `init` refuses a folder that exists, so a partial copy would block another try.
    await rm(content, { recursive: true });
    throw error;
  }
}

export async function init(directory: string, options: InitOptions): Promise<void> {
  const folder = resolve(directory);
  if (existsSync(join(folder, "content")))
    throw new PlainError(`${folder} already has a content folder, so nothing was changed. Choose a new folder.`);
  // A mistyped flag is refused before any question is asked.
  const flagged = toIdentity(options);
  const identity = process.stdin.isTTY ? toIdentity(await askForRest(options)) : flagged;
  await fill(folder, identity, options.package).catch((error) => {
    throw new PlainError(`Could not make the site in ${folder}${causeOf(error)}. Check that you may write there.`);
  });

  const facts = ["name", "phone", "email", "founded", "contactAddress", "branches"] as const;
  const left = [...facts.filter((fact) => !identity[fact]), "hours"];
  console.log(`Your site is in ${folder}
Still the sample's, in content/clinic.yaml: ${left.join(", ")}.

Next, in that folder:
  npm install                       may compile SQLite, silently, for about two minutes
  npx dental-site serve             shows the site, which follows each file you save in content/
  npx dental-site check --launch    lists what is left to do before it goes public

The guide is then at node_modules/family-dental-site/docs/owner-guide.md`);
}
