import { withQuery } from "~/domain/paths";

export const deskPaths = {
  inbox: "/desk",
  signIn: "/desk/sign-in",
  signOut: "/desk/sign-out",
  draft: "/desk/draft",
  password: "/desk/password",
  setUp: "/desk/set-up",
  waiting: "/desk/waiting",
  notice: "/desk/notice",
  bursts: "/desk/bursts",
  advice: "/desk/advice",
  knownPatients: "/desk/known-patients",
  diary: "/desk/diary",
  leave: "/desk/leave",
  calendars: "/desk/calendars",
  newBooking: "/desk/new",
  day: "/desk/day",
  reminders: "/desk/reminders",
  calls: "/desk/calls",
  figures: "/desk/figures",
  alerts: "/desk/alerts",
  renewAlerts: "/desk/alerts/renew",
  closures: "/desk/closures",
  reopen: "/desk/closures/reopen",
  problems: "/desk/problems",
  erase: "/desk/erase",
  spreadsheet: "/desk/requests.csv",
  site: "/desk/site",
  firstRun: "/desk/site/start",
  launch: "/desk/site/launch",
  history: "/desk/site/history",
  upload: "/desk/site/upload",
  deletePhoto: "/desk/site/delete-photo",
  picture: "/desk/site/picture",
  staff: "/desk/site/staff",
  mail: "/desk/site/mail",
  mailTest: "/desk/site/mail/test",
  mailOff: "/desk/site/mail/off",
  backup: "/desk/site/backup",
  backupDownload: "/desk/site/backup/download",
} as const;

/** Outside /desk, as a browser fetches these without a sign-in. */
export const APP_FILES = { worker: "/desk-worker.js", manifest: "/desk.webmanifest", icon: "/desk-icon.png" } as const;

/** `next` is where to go once signed in. A search is left out of it, as that is a patient's name or number. */
export function signInPath(next: string | null, said: string | null = null): string {
  return withQuery(deskPaths.signIn, { next: next?.replace(/([?&])(?:search=[^&]*&?)+/g, "$1"), said });
}

export function requestPath(id: string): string {
  return `/desk/requests/${id}`;
}

export function detailsPath(id: string): string {
  return `${requestPath(id)}/details`;
}

export function accountPath(id: number | ":id", part?: "password" | "remove"): string {
  return `${deskPaths.staff}/${id}${part ? `/${part}` : ""}`;
}

/** Outside /desk, which robots.txt closes to the fetchers of calendar services. */
export function calendarFeedPath(token: string): string {
  return `/calendar/${token}/visits.ics`;
}

export function patientPath(
  id: number | ":id",
  part?: "details" | "duplicates" | "search" | "merge" | "erase",
): string {
  return `/desk/patients/${id}${part ? `/${part}` : ""}`;
}

export function mergePath(id: number, other: number): string {
  return withQuery(patientPath(id, "merge"), { with: String(other) });
}
