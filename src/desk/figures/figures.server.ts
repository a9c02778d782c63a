import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { renderPage } from "~/desk/shell/render.server";
import type { TreatmentLists } from "~/domain/clinic";
import { dateOrNull } from "~/domain/parse";
import { paths, withQuery } from "~/domain/paths";
import { slugOf } from "~/domain/slug";
import { sumOf, type Tally } from "~/domain/tally";
import { addDays, dateParts, type IsoDate, instantAt, momentAt, weekdayOf } from "~/domain/time";
import { exactOptions, findOption } from "~/domain/treatment-options";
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

function stemsOf(label: string): string[] {
  return slugOf(label)
    .split("-")
    .map((word) => word.replace(/s$/, ""));
}

/** The forms name one treatment differently, so it goes by its name on the long list where that is clear. */
function treatmentName(lists: TreatmentLists, form: TallyGroup["form"], id: string): string {
  const own = findOption(lists, form, id)?.label ?? id;
  const stems = stemsOf(own);
  const wider = exactOptions(lists).filter(({ label }) => stems.every((stem) => stemsOf(label).includes(stem)));
  const same = wider.filter(({ label }) => stemsOf(label).length === stems.length);
  const longer = wider.filter(({ label }) => stemsOf(label)[0] === stems[0]);
  return [same, longer, wider].find((options) => options.length === 1)?.[0]?.label ?? own;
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
  const names = new Map<string, string>();
  const nameOf = (form: TallyGroup["form"], id: string): string => {
    const name = names.get(id) ?? treatmentName(context.treatments, form, id);
    names.set(id, name);
    return name;
  };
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
    treatments: rowsBy(groups, ({ form, treatments }) =>
      form === "contact" ? ["Messages"] : treatments.map((id) => nameOf(form, id)),
    ),
    pages: rowsBy(
      groups,
      ({ fromPage }) => [pageName(fromPage)],
      switches.offers && byLanguage.en.pages.offers ? [pageName(paths.offers)] : [],
    ),
    campaigns: rowsBy(groups, ({ campaign }) => (campaign ? [campaignName(campaign)] : [])),
    example: `${server.origin}${paths.offers}?utm_campaign=diwali`,
  });
}
