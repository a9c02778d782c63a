// The controls that the diary and the day's list share.
import { ArrowLeft01Icon, ArrowRight01Icon, PrinterIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { useDesk } from "~/desk/model";
import { Tab } from "~/desk/shell/parts";
import { onlyBranch } from "~/domain/clinic";
import type { Formats } from "~/domain/formats";
import { withQuery } from "~/domain/paths";
import { addDays, dateParts, type IsoDate, weekdayOf } from "~/domain/time";
import { Icon } from "~/ui/icon";
import type { DiaryQuery } from "./diary-model";

interface Props {
  path: string;
  query: Pick<DiaryQuery, "date" | "branch"> & Partial<DiaryQuery>;
}

/** Wed 10 Mar */
export function shortDay(date: IsoDate, { names }: Formats): string {
  const { day, month } = dateParts(date);
  return `${names.shortWeekdays[weekdayOf(date)]} ${day} ${names.shortMonths[month - 1]}`;
}

export function DatePicker({ path, query }: Props): ReactNode {
  const { date, ...kept } = query;
  const [unit, days] = query.view ? ["week", 7] : ["day", 1];
  const step = (by: number, label: string): ReactNode => (
    <a
      href={withQuery(path, { ...query, date: addDays(date, by) })}
      aria-label={label}
      className="button button-small button-quiet w-11 flex-none px-0"
    >
      <Icon of={by < 0 ? ArrowLeft01Icon : ArrowRight01Icon} />
    </a>
  );
  return (
    <form action={path} className="flex items-center gap-2 max-sm:w-full">
      {step(-days, `The ${unit} before`)}
      {Object.entries(kept).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <input
        type="date"
        name="date"
        defaultValue={date}
        aria-label="Day"
        className="input min-h-11 min-w-0 px-3 py-0"
      />
      <button type="submit" className="button button-small px-3">
        Go
      </button>
      {step(days, `The ${unit} after`)}
    </form>
  );
}

export function BranchTabs({ path, query }: Props): ReactNode {
  const { clinic } = useDesk();
  if (onlyBranch(clinic)) return null;
  return (
    <nav aria-label="Branch" className="flex flex-wrap sm:gap-1">
      {[{ id: null, name: "All" }, ...clinic.branches].map(({ id, name }) => (
        <Tab key={name} href={withQuery(path, { ...query, branch: id })} current={id === query.branch}>
          {name}
        </Tab>
      ))}
    </nav>
  );
}

export function PrintButton(): ReactNode {
  return (
    <button type="button" onClick={() => print()} className="tab ml-auto gap-2">
      <Icon of={PrinterIcon} />
      <span className="max-sm:sr-only">Print</span>
    </button>
  );
}
