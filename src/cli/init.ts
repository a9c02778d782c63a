import { existsSync } from "node:fs";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { PlainError } from "~/config/plain-error";
import { SAMPLE_CONTENT } from "~/config/settings";
import { ContentDraft } from "~/content/editing/draft";
import { describeQuestions, personalise } from "~/content/editing/first-run";
import { causeOf, listFolder } from "~/content/folder/listing";
import { saveFiles } from "~/content/folder/save-files";
import { takeSnapshot } from "~/content/folder/snapshot";
import { type FormValue, fieldsOf } from "~/domain/form-values";
import { packInto, readInstallScript } from "./own-package";
import { type Answers, askForRest, toFormValues } from "./questions";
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
  // SQLite comes ready-made, yet from a lock file npm would call for a compiler.
  const allowScripts = { "better-sqlite3": false };
  const manifest = { name: "clinic-site", private: true, scripts: SCRIPTS, dependencies, allowScripts };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

async function fill(folder: string, answers: FormValue, source: string | undefined): Promise<void> {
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
    const draft = new ContentDraft(await takeSnapshot(content, (await listFolder(content)).files, new Map()));
    personalise(draft, answers);
    await saveFiles(content, new Map(draft.changes().map(({ file, after }) => [file, after])));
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
  const flagged = toFormValues(options);
  const answers = process.stdin.isTTY ? toFormValues(await askForRest(options)) : flagged;
  await fill(folder, answers, options.package).catch((error) => {
    throw new PlainError(`Could not make the site in ${folder}${causeOf(error)}. Check that you may write there.`);
  });

  const left = Object.keys(describeQuestions().fields ?? {}).filter((question) => !fieldsOf(answers)[question]);
  console.log(`Your site is in ${folder}
${left.length > 0 ? `Still the sample's: ${left.join(", ")}.\n` : ""}
Next, in that folder:
  npm install                       fetches what the site runs on
  npx dental-site serve             shows the site, and prints the link that sets up its editor
  npx dental-site check --launch    lists what is left to do before it goes public

The guide is then at node_modules/family-dental-site/docs/owner-guide.md`);
}
