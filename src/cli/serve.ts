import { pino } from "pino";
import { SAMPLE_CONTENT, type Settings } from "~/config/settings";
import { waysClinicIsTold } from "~/content/who-is-told";
import { setUpLink } from "~/desk/auth/set-up.server";
import type { ServerContext } from "~/http/server-context";
import { hasWorkingDevice } from "~/store/devices";
import { startSite } from "./start-up/start";

function whereRequestsGo({ db, origin, site, settings }: ServerContext): string {
  const channels = waysClinicIsTold(site(), settings, hasWorkingDevice(db));
  const sent =
    channels.length > 0
      ? `sent on by ${channels.join(", ")}`
      : "no alerts or mail to the clinic are set up, so nobody is told of them";
  return `${sent}. Read them at ${origin}/desk or with "npx dental-site requests"`;
}

export async function serve(settings: Settings): Promise<void> {
  // A full disk under the log must not stop the site.
  process.stdout.on("error", () => {});
  const log = pino({ base: null }, process.stdout);
  const site = await startSite(settings, { clock: Date.now, log, tell: console.log });

  for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => site.stop().then(() => process.exit()));
  const { isDatabaseOpen } = site.server;
  console.log(`The site is running at ${site.address}
  Content:  ${settings.contentDir}${settings.contentDir === SAMPLE_CONTENT ? " (the bundled sample)" : ""}
  Data:     ${settings.dataDir}
  Requests: ${isDatabaseOpen ? whereRequestsGo(site.server) : "none can be taken until the problem above is put right"}.`);
  const link = isDatabaseOpen && setUpLink(site.server);
  if (link) console.log(`The front desk has no account yet. Make the first with this one-time link:\n  ${link}`);
}
