import { clearBurst } from "~/actions/change-by-staff";
import { startOf } from "~/domain/appointment";
import type { StoredRequest } from "~/domain/stored-request";
import { isUnanswered, STATUSES } from "~/domain/stored-request";
import type { IsoDate } from "~/domain/time";
import { dateOrNull } from "~/domain/typed";
import { type BookedVisit, isOpenFor, NEARBY_MINUTES, visitsWithin } from "~/domain/visit-times";
import { bookedOn } from "~/store/appointments";
import { type InboxFilter, listBursts, listInbox, listOpenFrom, promiseRecord } from "~/store/inbox";
import { listTroubled } from "~/store/outbox";
import { nameKey } from "~/store/staff";
import type { Card, Proposal } from "~/web/desk/model";
import InboxPage, { type Overview } from "~/web/desk/pages/inbox";
import { deskPaths } from "~/web/desk/paths";
import type { Call } from "./call";
import { cardsOf } from "./cards";
import { visitsToMove } from "./closures";
import { momentText } from "./describe";
import { MOST_PROBLEMS } from "./problems";
import { goTo, show, waitingText } from "./show";

const PAGE_SIZE = 25;
const LOOK_ALIKES_SHOWN = 3;
const LISTS: InboxFilter["show"][] = ["waiting", "all", "spam", ...STATUSES];

function readFilter({ answers, clinic }: Call): InboxFilter {
  const search = answers.line("search");
  const burst = answers.line("burst") || null;
  return {
    search,
    burst,
    show: LISTS.find((list) => list === answers.line("show")) ?? (search || burst ? "all" : "waiting"),
    branch: clinic.branches.find(({ id }) => id === answers.line("branch"))?.id ?? null,
    day: dateOrNull(answers.line("day")),
  };
}

/** A request that names a branch and a time at which it is still open can be confirmed as it stands. */
function proposalFor(request: StoredRequest, call: Call, days: Map<IsoDate, BookedVisit[]>): Proposal | null {
  const { branch, date, time } = request;
  if (!isUnanswered(request) || request.flag || branch === null || date === null || time === null) return null;
  const visit = { branch, date, time };
  if (startOf(visit) <= call.now || !isOpenFor(call.clinic, visit)) return null;
  const booked = days.get(date) ?? bookedOn(call.db, date);
  days.set(date, booked);
  return { visit, nearby: visitsWithin(call.clinic.slotMinutes + NEARBY_MINUTES, visit, booked) };
}

/** For each request that waits, the other open ones with its name and number. Anyone may have sent them. */
function lookAlikesOf(requests: StoredRequest[], call: Call): Card[][] {
  const open = listOpenFrom(
    call.db,
    requests.filter(isUnanswered).flatMap(({ phone }) => phone ?? []),
  );
  return requests.map((request) => {
    const alike = ({ id, name, phone }: StoredRequest): boolean =>
      id !== request.id && phone === request.phone && nameKey(name) === nameKey(request.name);
    const others = isUnanswered(request) ? open.filter(alike).slice(0, LOOK_ALIKES_SHOWN) : [];
    return others.length > 0 ? cardsOf(others, call) : [];
  });
}

function overviewOf(call: Call, undelivered: number): Overview {
  const toMove = visitsToMove(call).length;
  const [content, system] = [call.services.contentProblems().length, call.services.systemProblems().length];
  return { ...promiseRecord(call.db, call.now), toMove, undelivered, content, system };
}

export function inboxPage(call: Call): Promise<void> {
  const { db, answers } = call;
  const filter = readFilter(call);
  const page = Number(/^[1-9]\d{0,5}$/.exec(answers.line("page"))?.[0] ?? 1);
  const found = listInbox(db, filter, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
  const requests = found.slice(0, PAGE_SIZE);
  const troubled = listTroubled(db, call.now, MOST_PROBLEMS);
  const days = new Map<IsoDate, BookedVisit[]>();
  const proposals = requests.map((request) => proposalFor(request, call, days));
  const lookAlikes = lookAlikesOf(requests, call);
  const bursts = filter.show === "waiting" || filter.burst ? listBursts(db) : [];

  return show(call, "Inbox", InboxPage, {
    filter,
    page,
    hasMore: found.length > PAGE_SIZE,
    erasing: answers.ticked("erasing"),
    rows: cardsOf(requests, call).map((card, index) => ({
      card,
      proposal: proposals[index] ?? null,
      lookAlikes: lookAlikes[index] ?? [],
      undelivered: troubled.some(({ requestId }) => requestId === card.id),
    })),
    bursts: bursts
      .filter(({ id }) => id === (filter.burst ?? id))
      .map((burst) => ({ ...burst, since: momentText(burst.since, call) })),
    overview: filter.show === "waiting" ? overviewOf(call, troubled.length) : null,
  });
}

export function waitingCount(call: Call): void {
  call.response.json({ waiting: waitingText(call) });
}

export async function postClearBurst(call: Call): Promise<void> {
  const { answers, services, who } = call;
  await clearBurst(services, { id: answers.line("burst"), upTo: Number(answers.line("upTo")) }, who);
  goTo(call, deskPaths.inbox, { said: "cleared" });
}
