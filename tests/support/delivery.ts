import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { sendAgain } from "~/actions/messages";
import { RecentRequests } from "~/actions/recent-requests";
import { takeRequest } from "~/actions/take-request";
import { loadSite } from "~/content/load";
import { startDelivery } from "~/delivery/delivery";
import { messagesAbout } from "~/store/outbox";
import { NOON } from "./clock";
import { startMailServer } from "./mail-server";
import { startProviders } from "./providers";
import { scratchDatabase } from "./store";

export const { site } = await loadSite(join(import.meta.dirname, "../../content"), {
  clock: () => NOON,
  dataDir: tmpdir(),
});

export const NOTHING_SET = {
  smtp: null,
  formspree: null,
  emailJs: null,
  siteUrl: () => "https://clinic.example",
};

export async function standIns() {
  const [inbox, providers] = await Promise.all([startMailServer(), startProviders()]);
  onTestFinished(async () => {
    providers.stop();
    await inbox.stop();
  });
  const { formspree, emailJs } = providers;
  return { inbox, providers, formspree, emailJs, smtp: { url: inbox.url, from: null, to: "desk@example.com" } };
}

/** A database whose worker can be started again with other settings, on a clock that moves only when told to. */
export async function deliveryRig() {
  const { db, dataDir } = scratchDatabase();
  const logs = [];
  const log = pino({}, { write: (line) => logs.push(line) });
  const rig = {
    ...(await standIns()),
    db,
    dataDir,
    logs,
    now: NOON,
    delivery: null,
    async start({ rateLimited = true, ...settings }) {
      await rig.delivery?.stop();
      const clock = () => rig.now;
      rig.delivery = startDelivery({ db, settings: { ...NOTHING_SET, ...settings }, site: () => site, clock, log });
      const context = {
        db,
        clock,
        log,
        delivery: rig.delivery,
        site: () => site,
        recentRequests: rateLimited ? new RecentRequests() : null,
      };
      return {
        ...rig.delivery,
        context,
        accept: (request, sender = { key: "", source: null }) => takeRequest(context, request, sender),
        retry: (which) => sendAgain(context, which),
      };
    },
    messages: ({ id }) => messagesAbout(db, id),
    states: (request) => rig.messages(request).map(({ kind, channel, state }) => `${kind} ${channel} ${state}`),
  };
  onTestFinished(() => rig.delivery?.stop());
  return rig;
}
