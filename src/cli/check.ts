import type { Settings } from "~/config/settings";
import { launchBlockers, launchConfirmations } from "~/content/launch";
import { loadSite } from "~/content/load";
import { reportProblems } from "~/content/problem";
import type { Site } from "~/content/site";
import { sendTestMessages } from "~/delivery/test-messages";
import { LANGUAGE_NAMES } from "~/domain/language";
import { problemFrom, type SystemProblem } from "~/http/system-problem";
import { checkPages, closeDatabase, openExistingDatabase } from "~/store/database";
import { hasWorkingDevice } from "~/store/devices";
import { withSavedSettings } from "~/store/saved-settings";
import { overdueBackup } from "./start-up/daily-backup";

export interface CheckOptions {
  launch?: boolean;
  sendTest?: boolean;
}

function summary({ byLanguage }: Site): string {
  const { clinic, services, articles } = byLanguage.en;
  const languages = Object.values(byLanguage).map(({ language }) => LANGUAGE_NAMES[language]);
  return `${clinic.name}. Branches: ${clinic.branches.length}. Services: ${services.length}. Articles: ${articles.length}. Languages: ${languages.join(", ")}.`;
}

function describeBlockers(site: Site, settings: Settings, hasAlerts: boolean): string[] {
  return [
    ...launchBlockers(site, settings, hasAlerts).map(({ message, fix }) => `${message} ${fix}`),
    ...launchConfirmations(site).flatMap(({ name, what, isGiven }) =>
      isGiven ? [] : [`Confirm ${what}, with "${name}: yes" in launch.yaml.`],
    ),
  ];
}

/** They hold nothing back, as none of them shows. */
function describeWaiting({ waitingClaims }: Site): string {
  const lines = waitingClaims.map(({ id, says, files }) => `  ${id}: ${says}. In ${files.join(", ")}.`);
  return [
    `Claims of the sample that are off your site (${lines.length}). List each id under "keep" or "remove" in launch.yaml, or write your own words in its place:`,
    ...lines,
  ].join("\n");
}

/** Prints how each test went. True if there were some, and all were accepted. */
async function tryChannels(site: Site, { providers, smtp, siteUrl }: Settings): Promise<boolean> {
  const delivery = { ...providers, smtp, siteUrl: () => siteUrl ?? "http://localhost" };
  const results = await sendTestMessages(delivery, site, Date.now());
  if (results.length === 0) console.log("No test message was sent, as no way of sending one is set up.");
  for (const { name, problem } of results)
    console.log(problem ? `${name} failed: ${problem}` : `${name} took a test message. Look for it in the inbox.`);
  return results.length > 0 && results.every(({ problem }) => problem === null);
}

/** What is wrong with the data, and the settings with those saved in it. */
function readData(given: Settings): { faults: SystemProblem[]; settings: Settings; hasAlerts?: boolean } {
  try {
    const db = openExistingDatabase(given.dataDir, checkPages);
    if (!db) return { faults: [], settings: given };
    const { smtp } = withSavedSettings(given, db);
    const hasAlerts = hasWorkingDevice(db);
    closeDatabase(db);
    return { faults: overdueBackup(given.dataDir, Date.now()), settings: { ...given, smtp }, hasAlerts };
  } catch (error) {
    return { faults: [problemFrom("The database cannot be used.", error)], settings: given };
  }
}

/** True if nothing needs putting right. */
export async function check(given: Settings, { launch, sendTest }: CheckOptions): Promise<boolean> {
  const { faults, settings, hasAlerts = false } = readData(given);
  const { contentDir, dataDir } = settings;
  for (const { message, fix } of faults) console.log(`${message}\n  ${fix}`);
  console.log(`Checking ${contentDir}`);
  const loaded = await loadSite(contentDir, { clock: Date.now, dataDir, onProgress: console.log });
  const problems = "site" in loaded ? loaded.site.notices : loaded.problems;
  if (problems.length > 0)
    console.log([`To put right (${problems.length}):`, ...reportProblems(problems, contentDir)].join("\n"));
  if (!("site" in loaded)) return false;
  console.log(summary(loaded.site));

  const waiting = loaded.site.waitingClaims.length;
  if (waiting > 0)
    console.log(
      launch
        ? describeWaiting(loaded.site)
        : `Claims of the sample that are off your site: ${waiting}. --launch lists them.`,
    );

  const delivered = !sendTest || (await tryChannels(loaded.site, settings));
  const blockers = launch ? describeBlockers(loaded.site, settings, hasAlerts) : [];
  if (blockers.length > 0) console.log(`Before launch (${blockers.length}):\n  ${blockers.join("\n  ")}`);

  const passed = faults.length === 0 && problems.length === 0 && blockers.length === 0 && delivered;
  if (passed) console.log(launch ? "The site is ready to launch." : "The content and settings are in order.");
  return passed;
}
