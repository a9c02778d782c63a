import { alertsPage, postAlerts, postRenewal } from "./alerts/alerts.server";
import { passwordPage, postPassword } from "./auth/password.server";
import { setUp, setUpPage } from "./auth/set-up.server";
import { signIn, signInPage, signOut } from "./auth/sign-in.server";
import { calendarsPage, postCalendarLink } from "./calendars/calendars.server";
import { callsPage, postCall } from "./calls/calls.server";
import { remindersPage } from "./calls/reminders.server";
import type { DeskRoute } from "./context.server";
import { closuresPage, postClosure, postReopening } from "./diary/closures.server";
import { dayPage } from "./diary/day.server";
import { diaryPage } from "./diary/diary.server";
import { leavePage, postLeave } from "./diary/leave.server";
import { bookingAdvice, enterBooking, knownPatients, newBookingPage } from "./diary/new-booking.server";
import { EDITOR_ROUTES } from "./editor/routes.server";
import { figuresPage } from "./figures/figures.server";
import { inboxPage, postClearBurst, waitingCount } from "./inbox/inbox.server";
import { spreadsheet } from "./inbox/spreadsheet.server";
import { deskPaths, detailsPath, requestPath } from "./paths";
import { detailsPage, saveDetails } from "./patients/details.server";
import { erase, erasePage } from "./patients/erase.server";
import { PATIENT_ROUTES } from "./patients/routes.server";
import { problemsPage, settleProblem } from "./problems/problems.server";
import { actOnRequest } from "./requests/change.server";
import { requestPage } from "./requests/request.server";
import { BACKUP_ROUTES } from "./settings/backup.server";
import { SETTINGS_ROUTES } from "./settings/routes.server";
import { keepDraft } from "./shell/drafts.server";
import { currentNotice } from "./shell/notice.server";

const FOR_ANYONE: DeskRoute[] = [
  { method: "get", path: deskPaths.signIn, handle: signInPage },
  { method: "post", path: deskPaths.signIn, handle: signIn },
  { method: "get", path: deskPaths.setUp, handle: setUpPage },
  { method: "post", path: deskPaths.setUp, handle: setUp },
  { method: "post", path: deskPaths.draft, handle: keepDraft },
  // Alerts outlast a sign-in, so these two go by the device's own cookie.
  { method: "post", path: deskPaths.signOut, handle: signOut },
  { method: "post", path: deskPaths.renewAlerts, handle: postRenewal },
];

const FOR_STAFF: DeskRoute[] = [
  { method: "get", path: deskPaths.password, handle: passwordPage },
  { method: "post", path: deskPaths.password, handle: postPassword },
  { method: "get", path: deskPaths.inbox, handle: inboxPage },
  { method: "get", path: deskPaths.waiting, handle: waitingCount },
  { method: "get", path: deskPaths.notice, handle: currentNotice },
  { method: "post", path: deskPaths.bursts, handle: postClearBurst },
  { method: "get", path: requestPath(":id"), handle: requestPage },
  { method: "post", path: requestPath(":id"), handle: actOnRequest, keepsDraft: true },
  { method: "get", path: detailsPath(":id"), handle: detailsPage },
  { method: "post", path: detailsPath(":id"), handle: saveDetails, keepsDraft: true },
  { method: "get", path: deskPaths.newBooking, handle: newBookingPage },
  { method: "post", path: deskPaths.newBooking, handle: enterBooking, keepsDraft: true },
  { method: "get", path: deskPaths.knownPatients, handle: knownPatients },
  { method: "get", path: deskPaths.advice, handle: bookingAdvice },
  { method: "get", path: deskPaths.diary, handle: diaryPage },
  { method: "get", path: deskPaths.day, handle: dayPage },
  { method: "get", path: deskPaths.reminders, handle: remindersPage },
  { method: "get", path: deskPaths.calls, handle: callsPage },
  { method: "post", path: deskPaths.calls, handle: postCall },
  { method: "get", path: deskPaths.alerts, handle: alertsPage },
  { method: "post", path: deskPaths.alerts, handle: postAlerts },
  { method: "get", path: deskPaths.closures, handle: closuresPage },
  { method: "post", path: deskPaths.closures, handle: postClosure, keepsDraft: true },
  { method: "get", path: deskPaths.leave, handle: leavePage },
  { method: "post", path: deskPaths.leave, handle: postLeave, keepsDraft: true },
  { method: "post", path: deskPaths.reopen, handle: postReopening },
  { method: "get", path: deskPaths.problems, handle: problemsPage },
  { method: "post", path: deskPaths.problems, handle: settleProblem },
  { method: "get", path: deskPaths.erase, handle: erasePage },
  { method: "post", path: deskPaths.erase, handle: erase },
  { method: "get", path: deskPaths.spreadsheet, handle: spreadsheet },
  { method: "get", path: deskPaths.calendars, handle: calendarsPage },
  { method: "post", path: deskPaths.calendars, handle: postCalendarLink },
  ...PATIENT_ROUTES,
];

export const DESK_ROUTES: DeskRoute[] = [
  ...FOR_ANYONE.map((route): DeskRoute => ({ ...route, access: "anyone" })),
  ...FOR_STAFF.map((route): DeskRoute => ({ ...route, access: "staff" })),
  { method: "get", path: deskPaths.figures, handle: figuresPage },
  ...EDITOR_ROUTES,
  ...SETTINGS_ROUTES,
  ...BACKUP_ROUTES,
];
