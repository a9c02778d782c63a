import type { Logger } from "pino";
import type { Problem } from "~/content/problem";
import type { Delivery } from "~/delivery/delivery";
import type { Clock } from "~/domain/time";
import type { Database } from "~/store/database";
import type { Door } from "./desk/door";
import type { Headers } from "./headers";
import type { Publication } from "./publication";
import type { Settings } from "./settings";
import type { SystemProblem } from "./system-problem";

/** What a running server's handlers share. */
export interface Services {
  settings: Settings;
  clock: Clock;
  log: Logger;
  db: Database;
  /** False while the data folder cannot be used. `db` is then empty, and refuses every write. */
  isDatabaseOpen: boolean;
  delivery: Delivery;
  door: Door;
  headers: Headers;
  /** SITE_URL, or else the address being served. Never the Host header. */
  origin: string;
  /** The same object until the content, the date or the desk's closures change. */
  publication(): Publication;
  /** Call once a change to the desk's closures is saved. */
  closuresChanged(): void;
  /** What is wrong with the content on disk, while the last good content is being served. */
  contentProblems(): Problem[];
  /** Hears of each form post whether a proxy hid its sender. */
  noteProxy(hidesVisitors: boolean): void;
  /** The desk and /healthz show each of these. */
  systemProblems(): SystemProblem[];
}
