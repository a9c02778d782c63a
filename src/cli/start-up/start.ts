import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import { recordContentChange } from "~/actions/edit-content";
import { finishUpgrade } from "~/actions/finish-upgrade";
import { RecentRequests } from "~/actions/recent-requests";
import { PlainError } from "~/config/plain-error";
import type { Settings } from "~/config/settings";
import { withDeskClosures } from "~/content/desk-closures";
import type { Problem } from "~/content/problem";
import { reportProblems, reportUnusable } from "~/content/problem";
import type { Site } from "~/content/site";
import { type WatchedSite, type WatchOptions, watchSite } from "~/content/watch";
import { startDelivery } from "~/delivery/delivery";
import { setUpLink } from "~/desk/auth/set-up.server";
import type { IsoDate } from "~/domain/time";
import { type Clock, momentAt } from "~/domain/time";
import { loggable } from "~/http/replies";
import type { ServerContext } from "~/http/server-context";
import { HIDDEN_VISITORS, type SystemProblem } from "~/http/system-problem";
import { pageHeaders } from "~/site/analytics/frame.server";
import { serverTarget } from "~/site/rendering/publication.server";
import { listClosures } from "~/store/closures";
import { hasDevices, pushKeys } from "~/store/devices";
import { FolderInUseError } from "~/store/lock";
import { withSavedSettings } from "~/store/saved-settings";
import { createApp } from "./app";
import { openStorage, placeholderStorage, type Storage } from "./storage";

/** Long enough for the largest post on a 2G connection. */
const REQUEST_TIMEOUT_MS = 30_000;
const GRACE_MS = 5000;
const REOPEN_EVERY_MS = 2000;

export interface Runtime {
  clock: Clock;
  log: Logger;
  /** Hears plain lines meant for whoever is at the terminal. */
  tell(line: string): void;
}

export interface RunningSite {
  address: string;
  server: ServerContext;
  /** Finishes the HTTP requests and messages under way. */
  stop(): Promise<void>;
}

async function listen({ port, host }: Settings): Promise<{ httpServer: Server; address: string }> {
  const httpServer = createServer({
    requestTimeout: REQUEST_TIMEOUT_MS,
    headersTimeout: REQUEST_TIMEOUT_MS / 2,
    connectionsCheckingInterval: 1000,
  });
  // Longer than a proxy keeps an idle connection, or it would now and then send a post down a closing one.
  httpServer.keepAliveTimeout = 125_000;
  try {
    await once(httpServer.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new PlainError(
      code === "EADDRINUSE"
        ? `Port ${port} is in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on ${host}, port ${port} (${code}). Check HOST and PORT.`,
    );
  }
  const reachableAt = { "0.0.0.0": "127.0.0.1", "::": "[::1]" }[host] ?? (host.includes(":") ? `[${host}]` : host);
  return { httpServer, address: `http://${reachableAt}:${(httpServer.address() as AddressInfo).port}` };
}

async function watchContent(
  { contentDir, ownContentDir, dataDir }: Settings,
  { clock, tell }: Runtime,
  onHandEdit: WatchOptions["onHandEdit"],
): Promise<WatchedSite> {
  const report = (problems: Problem[]): string[] => reportProblems(problems, contentDir);
  const content = await watchSite(contentDir, {
    clock,
    dataDir,
    onProgress: tell,
    onHandEdit,
    saveIn: ownContentDir,
    onChange(problems, applied): void {
      const headline = applied
        ? "The content was reloaded."
        : "These files keep their last good text until they are put right:";
      tell([headline, ...report(problems)].join("\n"));
    },
  });
  if (!("current" in content)) {
    throw new PlainError(reportUnusable(content.problems, contentDir));
  }
  const problems = report(content.problems());
  if (problems.length > 0) tell(["The site runs, but the content needs attention:", ...problems].join("\n"));
  return content;
}

function createServerContext(
  fromEnvironment: Settings,
  { clock, log, tell }: Runtime,
  content: WatchedSite,
  storage: Storage,
  origin: string,
): ServerContext {
  const { db } = storage;
  const settings = withSavedSettings(fromEnvironment, db);
  let proxyProblems: SystemProblem[] = [];
  let latest: { from: Site; today: IsoDate; site: Site } | null = null;
  function site(): Site {
    const from = content.current();
    const today = momentAt(clock()).date;
    if (latest?.from !== from || latest.today !== today)
      latest = { from, today, site: withDeskClosures(from, listClosures(db)) };
    return latest.site;
  }

  const deliverySettings = {
    ...settings.providers,
    get smtp(): Settings["smtp"] {
      return settings.smtp;
    },
    get hasDevices(): boolean {
      return hasDevices(db);
    },
    pushOrigin: settings.pushOrigin,
    siteUrl: () => origin,
  };
  const delivery = startDelivery({ db, settings: deliverySettings, site, clock, log });
  return {
    settings,
    clock,
    log,
    db,
    isDatabaseOpen: storage.isOpen,
    delivery,
    origin,
    site,
    recentRequests: settings.rateLimit > 0 ? new RecentRequests() : null,
    closuresChanged(): void {
      latest = null;
    },
    setUpKey: randomBytes(16).toString("hex"),
    headers: pageHeaders(serverTarget({ origin, settings })),
    content,
    noteProxy(hidesVisitors): void {
      if (hidesVisitors && proxyProblems.length === 0) tell(`${HIDDEN_VISITORS.message}\n  ${HIDDEN_VISITORS.fix}`);
      proxyProblems = hidesVisitors ? [HIDDEN_VISITORS] : [];
    },
    systemProblems: () => [...storage.problems(), ...proxyProblems],
  };
}

/** If the data folder cannot be used, the public pages run without it until it can. */
export async function startSite(settings: Settings, runtime: Runtime): Promise<RunningSite> {
  let record: WatchOptions["onHandEdit"];
  const content = await watchContent(settings, runtime, (changes) => record?.(changes));
  let storage: Storage;
  let whyNotOpen: unknown;
  try {
    storage = openStorage(settings, runtime);
  } catch (error) {
    if (error instanceof FolderInUseError) throw error;
    whyNotOpen = error;
    storage = placeholderStorage(() => whyNotOpen);
  }
  const { httpServer, address } = await listen(settings);
  const origin = settings.siteUrl ?? address;
  let server = createServerContext(settings, runtime, content, storage, origin);
  let app = createApp(server);
  record = (changes) => void recordContentChange(server, null, "The files were edited", changes);
  httpServer.on("request", (request, response) => app(request, response));
  // The next start tries again.
  const upgrade = (): Promise<unknown> =>
    Promise.all([finishUpgrade(server), storage.isOpen && pushKeys(storage.db)]).catch((error) =>
      runtime.log.error({ error: loggable(error) }, "The upgrade is unfinished"),
    );
  await upgrade();

  function reopen(): void {
    if (storage.isOpen) return;
    try {
      storage = openStorage(settings, runtime, 0);
    } catch (error) {
      whyNotOpen = error;
      return;
    }
    // The placeholder database is left open for HTTP requests under way.
    void server.delivery.stop();
    server = createServerContext(settings, runtime, content, storage, origin);
    app = createApp(server);
    void upgrade();
    const link = setUpLink(server);
    runtime.tell(`The forms and the front desk are on again.${link ? ` Make the first account at ${link}` : ""}`);
  }
  const reopening = setInterval(reopen, REOPEN_EVERY_MS).unref();

  await storage.started;
  for (const { message, fix } of server.systemProblems()) runtime.tell(`${message}\n  ${fix}`);

  async function stop(): Promise<void> {
    clearInterval(reopening);
    const closed = once(httpServer.close(), "close");
    const sweep = setInterval(() => httpServer.closeIdleConnections(), 50);
    const deadline = setTimeout(() => httpServer.closeAllConnections(), GRACE_MS);
    await closed;
    clearInterval(sweep);
    clearTimeout(deadline);
    await server.delivery.stop();
    await content.close();
    await storage.close();
  }

  return {
    address,
    get server(): ServerContext {
      return server;
    },
    stop,
  };
}
