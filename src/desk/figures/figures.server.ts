import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { renderPage } from "~/desk/shell/render.server";
import { dateOrNull } from "~/domain/parse";
import { paths, withQuery } from "~/domain/paths";
import { sumOf, type Tally } from "~/domain/tally";
import { addDays, dateParts, type IsoDate, instantAt, momentAt, weekdayOf } from "~/domain/time";
import { findOption } from "~/domain/treatment-options";
import { hasRequestsBefore, type TallyGroup, tallyRequests } from "~/store/figures";
import type { FigureRow } from "./charts";
import FiguresPage from "./figures.page";
import { campaignName, pageNames } from "./source.server";

const PERIODS = [4, 13, 26];
const USUAL_WEEKS = 13;
/** Anyone can make up a campaign's name, so the rest share one row. */
const MOST_ROWS = 15;

/** Largest first. A group counts under each of its labels, and `always` has a row even when it is small or empty. */
function rowsBy(groups: TallyGroup[], labelsOf: (group: TallyGroup) => string[], always: string[] = []): FigureRow[] {
  const byLabel = new Map<string, Tally[]>(always.map((label) => [label, []]));
  for (const group of groups)
    for (const label of new Set(labelsOf(group))) byLabel.get(label)?.push(group) ?? byLabel.set(label, [group]);
  const rows = [...byLabel].map(([label, tallies]) => ({ label, ...sumOf(tallies) }));
  rows.sort((a, b) => b.requests - a.requests || a.label.localeCompare(b.label));
  const rest = rows.slice(MOST_ROWS).filter(({ label }) => !always.includes(label));
  if (rest.length < 2) return rows;
  const hidden = new Set(rest);
  return [...rows.filter((row) => !hidden.has(row)), { label: `${rest.length} others`, ...sumOf(rest) }];
}

function treatmentsOf({ form, treatments }: TallyGroup, context: DeskContext): string[] {
  if (form === "contact") return ["Messages"];
  return treatments.map((id) => findOption(context.treatments, form, id)?.label ?? id);
}

/** ?weeks= is the period's length, and ?until= any day of its last week. */
export function figuresPage(context: DeskContext): Promise<void> {
  const { db, now, answers, format, server } = context;
  const today = momentAt(now).date;
  const weeks = PERIODS.find((one) => String(one) === answers.line("weeks")) ?? USUAL_WEEKS;
  const [until = today] = [dateOrNull(answers.line("until")) ?? today, today].sort();
  const first = addDays(until, -weekdayOf(until) - 7 * (weeks - 1));
  const last = addDays(first, 7 * weeks - 1);
  const all = tallyRequests(db, instantAt(first), weeks, now);
  const groups = all.filter(({ form }) => form !== "desk");
  const pageName = pageNames(context);
  const short = (date: IsoDate): string =>
    `${dateParts(date).day} ${format.names.shortMonths[dateParts(date).month - 1]}`;
  const withYear = (date: IsoDate): string => `${short(date)} ${dateParts(date).year}`;
  const address = (length: number, day: IsoDate | null): string =>
    withQuery(deskPaths.figures, { weeks: String(length), until: day });
  const { switches, byLanguage } = server.site();

  return renderPage(context, "Figures", FiguresPage, {
    period: `${withYear(first)} to ${last < today ? withYear(last) : "today"}`,
    periods: PERIODS.map((one) => ({ name: `${one} weeks`, href: address(one, null), isCurrent: one === weeks })),
    earlier: hasRequestsBefore(db, instantAt(first)) ? address(weeks, addDays(first, -1)) : null,
    later: last < today ? address(weeks, addDays(last, 7 * weeks)) : null,
    total: sumOf(groups),
    atDesk: sumOf(all.filter(({ form }) => form === "desk")),
    weeks: Array.from({ length: weeks }, (_, week) => ({
      label: short(addDays(first, 7 * week)),
      ...sumOf(groups.filter((group) => group.week === week)),
    })),
    treatments: rowsBy(groups, (group) => treatmentsOf(group, context)),
    pages: rowsBy(
      groups,
      ({ fromPage }) => [pageName(fromPage)],
      switches.offers && byLanguage.en.pages.offers ? [pageName(paths.offers)] : [],
    ),
    campaigns: rowsBy(groups, ({ campaign }) => (campaign ? [campaignName(campaign)] : [])),
    example: `${server.origin}${paths.offers}?utm_campaign=diwali`,
  });
}
