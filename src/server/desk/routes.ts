import { deskPaths, detailsPath, requestPath } from "~/web/desk/paths";
import { actOnRequest } from "./act";
import type { DeskRoute } from "./call";
import { closuresPage, postClosure, postReopening } from "./closures";
import { bookedOnDay, dayPage } from "./days";
import { detailsPage, saveDetails } from "./details";
import { erase, erasePage } from "./erase";
import { inboxPage, postClearBurst, waitingCount } from "./inbox";
import { keepDraft } from "./keep-draft";
import { enterBooking, familyOfPhone, newBookingPage } from "./new-booking";
import { currentNotice } from "./notice";
import { passwordPage, postPassword } from "./own-password";
import { problemsPage, settleProblem } from "./problems";
import { remindersPage } from "./reminders";
import { requestPage } from "./request";
import { setUp, setUpPage } from "./set-up";
import { signIn, signInPage, signOut } from "./sign-in";
import { spreadsheet } from "./spreadsheet";

export const DESK_ROUTES: DeskRoute[] = [
  { method: "get", path: deskPaths.signIn, handle: signInPage, open: true },
  { method: "post", path: deskPaths.signIn, handle: signIn, open: true },
  { method: "get", path: deskPaths.setUp, handle: setUpPage, open: true },
  { method: "post", path: deskPaths.setUp, handle: setUp, open: true },
  { method: "post", path: deskPaths.draft, handle: keepDraft, open: true },
  { method: "post", path: deskPaths.signOut, handle: signOut },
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
  { method: "get", path: deskPaths.family, handle: familyOfPhone },
  { method: "get", path: deskPaths.booked, handle: bookedOnDay },
  { method: "get", path: deskPaths.day, handle: dayPage },
  { method: "get", path: deskPaths.reminders, handle: remindersPage },
  { method: "get", path: deskPaths.closures, handle: closuresPage },
  { method: "post", path: deskPaths.closures, handle: postClosure, keepsDraft: true },
  { method: "post", path: deskPaths.reopen, handle: postReopening },
  { method: "get", path: deskPaths.problems, handle: problemsPage },
  { method: "post", path: deskPaths.problems, handle: settleProblem },
  { method: "get", path: deskPaths.erase, handle: erasePage },
  { method: "post", path: deskPaths.erase, handle: erase },
  { method: "get", path: deskPaths.spreadsheet, handle: spreadsheet },
];
