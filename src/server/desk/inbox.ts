import { type DeskRequest, isUnanswered, startOf } from "~/domain/desk";
import { STATUSES } from "~/domain/status";
import type { IsoDate } from "~/domain/time";
import { dateOrNull } from "~/domain/typed";
import { type BookedVisit, isOpenFor, NEARBY_MINUTES, visitsWithin } from "~/domain/visit-times";
import { type InboxFilter, listInbox, promiseRecord } from "~/store/inbox";
import { listTroubled } from "~/store/outbox";
import type { Proposal } from "~/web/desk/model";
import InboxPage, { type Overview } from "~/web/desk/pages/inbox";
import type { Call } from "./call";
import { bookedOn, cardsOf } from "./cards";
import { visitsToMove } from "./closures";
import { MOST_PROBLEMS } from "./problems";
import { show, waitingText } from "./show";

const PAGE_SIZE = 25;
const LISTS: InboxFilter["show"][] = ["waiting", "all", "spam", ...STATUSES];

function readFilter({ answers, clinic }: Call): InboxFilter {
  const search = answers.line("search");
  return {
    search,
    show: LISTS.find((list) => list === answers.line("show")) ?? (search ? "all" : "waiting"),
    branch: clinic.branches.find(({ id }) => id === answers.line("branch"))?.id ?? null,
    day: dateOrNull(answers.line("day")),
  };
}

/** A request that names a branch and a time at which it is still open can be confirmed as it stands. */
function proposalFor(request: DeskRequest, call: Call, days: Map<IsoDate, BookedVisit[]>): Proposal | null {
  const { branch, date, time } = request;
  if (!isUnanswered(request) || request.flag || branch === null || date === null || time === null) return null;
  const visit = { branch, date, time };
  if (startOf(visit) <= call.now || !isOpenFor(call.clinic, visit)) return null;
  const booked = days.get(date) ?? bookedOn(call, date);
  days.set(date, booked);
  return { visit, nearby: visitsWithin(call.clinic.slotMinutes + NEARBY_MINUTES, visit, booked) };
}

function overviewOf(call: Call, undelivered: number): Overview {
  const toMove = visitsToMove(call).length;
  return { ...promiseRecord(call.db, call.now), toMove, undelivered, content: call.services.contentProblems().length };
}

export function inboxPage(call: Call): Promise<void> {
  const { db, answers } = call;
  const filter = readFilter(call);
  const page = Number(/^[1-9]\d{0,5}$/.exec(answers.line("page"))?.[0] ?? 1);
  const found = listInbox(db, filter, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
  const requests = found.slice(0, PAGE_SIZE);
  const troubled = listTroubled(db, MOST_PROBLEMS);
  const days = new Map<IsoDate, BookedVisit[]>();
  const proposals = requests.map((request) => proposalFor(request, call, days));

  return show(call, "Inbox", InboxPage, {
    filter,
    page,
    hasMore: found.length > PAGE_SIZE,
    erasing: answers.ticked("erasing"),
    rows: cardsOf(requests, call).map((card, index) => ({
      card,
      proposal: proposals[index] ?? null,
      undelivered: troubled.some(({ requestId }) => requestId === card.id),
    })),
    overview: filter.show === "waiting" ? overviewOf(call, troubled.length) : null,
  });
}

export function waitingCount(call: Call): void {
  call.response.json({ waiting: waitingText(call) });
}
