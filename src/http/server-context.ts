import type { ActionContext } from "~/actions/context";
import type { Settings } from "~/config/settings";
import type { Headers } from "./headers";
import type { SystemProblem } from "./system-problem";

/** What a running server's handlers share. */
export interface ServerContext extends ActionContext {
  /** Those in force now: the environment's, over what is saved at the desk. */
  settings: Settings;
  /** False while the data folder cannot be used. `db` is then empty, and refuses every write. */
  isDatabaseOpen: boolean;
  /** Sent with every page. */
  headers: Headers;
  /** SITE_URL, or else the address being served. Never the Host header. */
  origin: string;
  /** Opens the desk's set-up page, while there is no account. Each start has its own. */
  setUpKey: string;
  /** Hears of each form post whether a proxy hid its sender. */
  noteProxy(hidesVisitors: boolean): void;
  /** The desk and /healthz show each of these. */
  systemProblems(): SystemProblem[];
}
