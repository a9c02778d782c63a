import { summarise } from "~/delivery/mail/letter";
import { wordingIn } from "~/delivery/wording";
import { type DeskRequest, patientMay } from "~/domain/desk";
import { pathIn } from "~/domain/language";
import { visitPath } from "~/domain/paths";
import type { Status } from "~/domain/status";
import type { Instant } from "~/domain/time";
import { fallsInClosure } from "~/domain/visit-times";
import { type Scene, type View, view } from "~/server/page";
import { type HistoryEntry, openWish } from "~/store/history";
import type { Attempt } from "~/web/features/visit/change-of-plan";
import VisitPage, { type Stage } from "~/web/pages/visit";
import VisitUnknownPage from "~/web/pages/visit-unknown";

export const CALENDAR_FILE = "visit.ics";

const STAGE: Record<Status, Stage> = {
  new: "waiting",
  "no-answer": "unreached",
  confirmed: "confirmed",
  declined: "declined",
  cancelled: "cancelled",
  attended: "past",
  missed: "past",
  answered: "past",
};

export function visitView(
  scene: Scene,
  request: DeskRequest,
  history: HistoryEntry[],
  attempt: Attempt | null,
  now: Instant,
): View {
  const { language, clinic } = scene.edition;
  const { title, privateLink } = scene.locale.words.visit;
  const { branch, time } = request.visit ?? request;
  const may = patientMay(request, now);
  const coming = may !== "nothing";
  // A link gets forwarded, so the page leaves out phone numbers and what the patient wrote.
  const shown = { ...request, phone: null, bookerName: null, subject: "", message: "", urgent: false };
  const props = {
    stage: request.status === "confirmed" && !coming ? "past" : STAGE[request.status],
    lines: summarise(shown, wordingIn(language, scene.site)).lines,
    branch: (coming && clinic.branches.find(({ id }) => id === branch)) || null,
    branchClosed: coming && request.visit !== null && fallsInClosure(clinic, request.visit),
    calendar: coming && time !== null ? pathIn(language, `${visitPath(request.token)}/${CALENDAR_FILE}`) : null,
    may,
    askedFor: (coming && openWish(request, history)?.date) || null,
    attempt,
  };
  return view(VisitPage, props, { title, description: privateLink });
}

export function unknownVisitView({ locale }: Scene): View {
  const { heading, text } = locale.words.visit.unknown;
  return view(VisitUnknownPage, {}, { title: heading, description: text });
}
