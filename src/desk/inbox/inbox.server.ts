import { clearBurst } from "~/actions/change-by-staff";
import { diaryOf, peopleFor } from "~/actions/plan-booking";
import { alertStatus } from "~/desk/alerts/alerts.server";
import { countToCall } from "~/desk/calls/calls.server";
import { cardsOf } from "~/desk/cards/cards.server";
import { momentText } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { verdictOn } from "~/desk/diary/advice.server";
import { appointmentsToMove } from "~/desk/diary/time-off.server";
import type { Card, Verdict } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { MOST_PROBLEMS } from "~/desk/problems/problems.server";
import { redirectTo, renderPage, waitingText } from "~/desk/shell/render.server";
import { startOf } from "~/domain/appointment";
import { isOpenFor, needsMoving } from "~/domain/appointment-times";
import { type Diary, diaryDay } from "~/domain/diary";
import { dateOrNull } from "~/domain/parse";
import type { StoredRequest } from "~/domain/stored-request";
import { isUnanswered, STATUSES } from "~/domain/stored-request";
import type { IsoDate } from "~/domain/time";
import { type InboxFilter, listBursts, listInbox, listOpenFrom, promiseRecord } from "~/store/inbox";
import { listUndelivered } from "~/store/outbox";
import { nameKey } from "~/store/staff";
import InboxPage, { type Overview } from "./inbox.page";

const PAGE_SIZE = 25;
const LOOK_ALIKES_SHOWN = 3;
const LISTS: InboxFilter["show"][] = ["waiting", "all", "spam", ...STATUSES];

function readFilter({ answers, clinic }: DeskContext): InboxFilter {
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
function proposalFor(request: StoredRequest, context: DeskContext, diaries: Map<IsoDate, Diary>): Verdict | null {
  const { branch, date, time } = request;
  if (!isUnanswered(request) || request.flag || branch === null || date === null || time === null) return null;
  const appointment = { branch, date, time };
  if (startOf(appointment) <= context.now || !isOpenFor(context.clinic, appointment)) return null;
  const diary = diaries.get(date) ?? diaryOf(context.server, date, date);
  diaries.set(date, diary);
  return verdictOn(context, diaryDay(diary, branch, date), time, peopleFor(context, request, { together: true }));
}

/** For each request that waits, the other open ones with its name and number. Anyone may have sent them. */
function lookAlikesOf(requests: StoredRequest[], context: DeskContext): Card[][] {
  const open = listOpenFrom(
    context.db,
    requests.filter(isUnanswered).flatMap(({ phone }) => phone ?? []),
  );
  return requests.map((request) => {
    const alike = ({ id, name, phone }: StoredRequest): boolean =>
      id !== request.id && phone === request.phone && nameKey(name) === nameKey(request.name);
    const others = isUnanswered(request) ? open.filter(alike).slice(0, LOOK_ALIKES_SHOWN) : [];
    return others.length > 0 ? cardsOf(others, context) : [];
  });
}

function overviewOf(context: DeskContext, undelivered: number): Overview {
  const stranded = appointmentsToMove(context);
  const toMove = stranded.filter((request) => needsMoving(context.clinic, request, context.now)).length;
  const [content, system] = [context.server.content.problems().length, context.server.systemProblems().length];
  return {
    ...promiseRecord(context.db, context.now),
    toMove,
    toHandOver: stranded.length - toMove,
    toCall: countToCall(context),
    alerts: alertStatus(context),
    undelivered,
    content,
    system,
  };
}

export function inboxPage(context: DeskContext): Promise<void> {
  const { db, answers } = context;
  const filter = readFilter(context);
  const page = Number(/^[1-9]\d{0,5}$/.exec(answers.line("page"))?.[0] ?? 1);
  const found = listInbox(db, filter, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
  const requests = found.slice(0, PAGE_SIZE);
  const undelivered = listUndelivered(db, context.now, MOST_PROBLEMS);
  const days = new Map<IsoDate, Diary>();
  const proposals = requests.map((request) => proposalFor(request, context, days));
  const lookAlikes = lookAlikesOf(requests, context);
  const bursts = filter.show === "waiting" || filter.burst ? listBursts(db) : [];

  return renderPage(context, "Inbox", InboxPage, {
    filter,
    page,
    hasMore: found.length > PAGE_SIZE,
    erasing: answers.ticked("erasing"),
    rows: cardsOf(requests, context).map((card, index) => ({
      card,
      proposal: proposals[index] ?? null,
      lookAlikes: lookAlikes[index] ?? [],
      undelivered: undelivered.some(({ requestId }) => requestId === card.id),
    })),
    bursts: bursts
      .filter(({ id }) => id === (filter.burst ?? id))
      .map((burst) => ({ ...burst, since: momentText(burst.since, context) })),
    overview: filter.show === "waiting" ? overviewOf(context, undelivered.length) : null,
  });
}

export function waitingCount(context: DeskContext): void {
  context.response.json({ waiting: waitingText(context), chime: context.server.delivery.chime() });
}

export async function postClearBurst(context: DeskContext): Promise<void> {
  const { answers, server, who } = context;
  await clearBurst(server, { id: answers.line("burst"), upTo: Number(answers.line("upTo")) }, who);
  redirectTo(context, deskPaths.inbox, { said: "cleared" });
}
