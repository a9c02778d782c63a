import { wordingIn } from "~/content/wording";
import { CALENDAR_FILE } from "~/delivery/mail/calendar-file";
import { isStillOpenFor, needsMoving } from "~/domain/appointment-times";
import type { Preferences } from "~/domain/changes";
import { patientMay } from "~/domain/changes";
import { dayAndTime } from "~/domain/describe";
import { isStated } from "~/domain/diary";
import { othersStand } from "~/domain/family";
import { pathIn } from "~/domain/language";
import { FREE_TIMES_PATH, visitPath } from "~/domain/paths";
import type { Status, StoredRequest } from "~/domain/stored-request";
import { ANSWER_WITHIN, isUnanswered } from "~/domain/stored-request";
import type { Instant } from "~/domain/time";
import { END_OF_DAY, instantAt } from "~/domain/time";
import { familyText } from "~/i18n/family";
import { requestLines } from "~/i18n/wording";
import { type PageContext, type View, view } from "~/site/rendering/page.server";
import { type HistoryEntry, pendingReschedule } from "~/store/history";
import type { Attempt } from "./change-of-plan";
import StopRecallsPage from "./stop-recalls.page";
import VisitUnknownPage from "./unknown.page";
import VisitPage, { type Stage } from "./visit.page";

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

/** Whether the time that is booked, or asked for, has been closed since. */
export function isTimeClosed({ content: { clinic } }: PageContext, request: StoredRequest, now: Instant): boolean {
  const { branch, date, time } = request;
  if (!isUnanswered(request) || date === null || time === null) return needsMoving(clinic, request, now);
  return !clinic.branches.some(({ id }) => id === (branch ?? id) && isStillOpenFor(clinic, { branch: id, date, time }));
}

/** Whether the day or time that an unanswered request asks for is over. */
function hasLapsed(request: StoredRequest, now: Instant): boolean {
  const { date, time, flag } = request;
  return isUnanswered(request) && !flag && date !== null && instantAt(date, time ?? END_OF_DAY) <= now;
}

function isOverdue({ status, flag, createdAt, answerBy }: StoredRequest, now: Instant): boolean {
  return flag === "asks-to-move" ? now > answerBy : status === "new" && now > createdAt + ANSWER_WITHIN;
}

export function stageOf({ content }: PageContext, request: StoredRequest, party: StoredRequest[], now: Instant): Stage {
  if (othersStand(request, party, now)) return "othersStand";
  if (hasLapsed(request, now)) return "lapsed";
  if (isUnanswered(request) && isOverdue(request, now)) return "overdue";
  if (needsMoving(content.clinic, request, now)) return "mustMove";
  return request.status === "confirmed" && patientMay(request, now) === "nothing" ? "past" : STAGE[request.status];
}

/** Null where she has no branch yet, or was booked for a day on which no branch opens. */
export function branchToMoveIn({ content }: PageContext, { appointment, branch }: StoredRequest): string | null {
  const own = appointment?.byArrangement ? null : (appointment?.branch ?? branch);
  return content.clinic.branches.find(({ id }) => id === own)?.id ?? null;
}

interface Visit {
  request: StoredRequest;
  history: HistoryEntry[];
  party: StoredRequest[];
  /** The names of those for whom cancelling cancels too. */
  followers: string[];
  may: ReturnType<typeof patientMay>;
  preferences: Preferences;
}

export function visitView(
  context: PageContext,
  { request, history, party, followers, may, preferences }: Visit,
  attempt: Attempt | null,
  postQuery: string,
  now: Instant,
): View {
  const { language, clinic } = context.content;
  const { title, privateLink } = context.locale.words.visit;
  const { branch, time } = request.appointment ?? request;
  const coming = may !== "nothing";
  const invited = coming && !hasLapsed(request, now) && !isTimeClosed(context, request, now);
  const answer = history.findLast(({ action }) => ["kept", "confirmed", "moved"].includes(action));
  const wording = wordingIn(language, context.site);
  const stage = stageOf(context, request, party, now);
  const asked = coming ? pendingReschedule(request, history) : null;
  const props = {
    stage,
    lines: requestLines(request, "link", wording, familyText(request, party, wording, now)),
    branch: (invited && clinic.branches.find(({ id }) => id === branch)) || null,
    timeKept: invited && request.status === "confirmed" && !request.flag && answer?.action === "kept",
    calendar:
      (invited && time !== null) || stage === "othersStand"
        ? pathIn(language, `${visitPath(request.token)}/${CALENDAR_FILE}`)
        : null,
    may,
    preferences,
    askedFor: asked?.date ? dayAndTime({ date: asked.date, time: asked.time }, wording.format) : null,
    isLate: isOverdue(request, now),
    change: {
      postQuery,
      attempt,
      followers,
      branch: branchToMoveIn(context, request),
      freeTimes: isStated(context.site.byLanguage.en.diary) ? visitPath(request.token) + FREE_TIMES_PATH : null,
    },
  };
  return view(VisitPage, props, { title, description: privateLink });
}

export function stopRecallsView({ locale }: PageContext, props: { isStopped: boolean; hasFailed: boolean }): View {
  const { stop, stopText } = locale.words.visit.recall;
  return view(StopRecallsPage, props, { title: stop, description: stopText });
}

export function unknownVisitView({ locale }: PageContext): View {
  const { heading, text } = locale.words.visit.unknown;
  return view(VisitUnknownPage, {}, { title: heading, description: text });
}
