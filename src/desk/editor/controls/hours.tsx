// Days and times, picked from lists.
import { Cancel01Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Option } from "~/desk/editor/model";
import { useDesk } from "~/desk/model";
import { timeValue } from "~/domain/appointment-times";
import { type HoursRule, leafOf } from "~/domain/form-values";
import { type Span, WEEKS_OF_MONTH } from "~/domain/hours";
import { END_OF_DAY } from "~/domain/time";
import { Icon } from "~/ui/icon";
import { type FieldProps, useForm } from "./form-context";
import { ControlGroup, Select } from "./labelled";

const STEP_MINUTES = 15;
const MORNING: Span = { from: 600, to: 840 };
const WEEK: number[] = [0, 1, 2, 3, 4, 5, 6];

/** Every quarter of an hour, and the time that is chosen. */
function useTimes(): (chosen?: number) => { minutes: number; label: string }[] {
  const { format } = useDesk();
  const steps = Array.from({ length: END_OF_DAY / STEP_MINUTES + 1 }, (_, step) => step * STEP_MINUTES);
  return (chosen = 0) =>
    [...new Set([...steps, chosen])]
      .sort((a, b) => a - b)
      .map((minutes) => ({ minutes, label: minutes === END_OF_DAY ? "Midnight" : format.time(minutes) }));
}

function toggled(list: number[], one: number): number[] {
  return list.includes(one) ? list.filter((other) => other !== one) : [...list, one].sort();
}

function Toggles({
  label,
  names,
  chosen,
  onToggle,
}: {
  label: string;
  names: [number, string][];
  chosen: number[];
  onToggle(one: number): void;
}): ReactNode {
  return (
    <fieldset aria-label={label} className="grid auto-cols-fr grid-flow-col gap-0.5">
      {names.map(([one, name]) => (
        <button
          key={one}
          type="button"
          aria-pressed={chosen.includes(one)}
          onClick={() => onToggle(one)}
          className="chip rounded-field px-0 text-[0.8125rem]"
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

function Rule({ rule, onChange }: { rule: HoursRule; onChange(rule: HoursRule | null): void }): ReactNode {
  const { shortWeekdays, ordinals } = useDesk().format.names;
  const times = useTimes();
  const { days, weeks, spans } = rule;
  const setSpans = (next: Span[]): void => onChange(next.length > 0 ? { ...rule, spans: next } : null);
  const lastEnd = spans.at(-1)?.to ?? 0;
  const evening = Math.min(Math.max(lastEnd + 60, 1080), END_OF_DAY - 60);
  return (
    <div className="grid grid-cols-1 gap-2 rounded-field bg-mint p-2">
      <Toggles
        label="Days"
        names={[...shortWeekdays.entries()]}
        chosen={days}
        onToggle={(day) => onChange({ ...rule, days: toggled(days, day) })}
      />
      {weeks.length > 0 && (
        <Toggles
          label="Weeks of the month"
          names={WEEKS_OF_MONTH.map((week) => [week, ordinals[week - 1] ?? ""])}
          chosen={weeks}
          onToggle={(week) => onChange({ ...rule, weeks: toggled(weeks, week) })}
        />
      )}
      {spans.map((span, index) => (
        <div key={index} className="flex items-center gap-1">
          {(["from", "to"] as const).map((end) => (
            <Select
              key={end}
              aria-label={end === "from" ? "Opens" : "Closes"}
              value={String(span[end])}
              options={times(span[end]).map(({ minutes, label }) => ({ value: String(minutes), label }))}
              onChange={(minutes) => setSpans(spans.with(index, { ...span, [end]: Number(minutes) }))}
            />
          ))}
          <button
            type="button"
            aria-label="Remove these times"
            onClick={() => setSpans(spans.filter((one) => one !== span))}
            className="tap w-9 flex-none justify-center"
          >
            <Icon of={Cancel01Icon} />
          </button>
        </div>
      ))}
      <div className="flex flex-wrap justify-between gap-x-4 px-1 text-small">
        <button
          type="button"
          onClick={() => setSpans([...spans, { from: evening, to: Math.min(evening + 180, END_OF_DAY) }])}
          className="link tap"
        >
          Add times
        </button>
        <button
          type="button"
          onClick={() => onChange({ ...rule, weeks: weeks.length > 0 ? [] : [1, 3] })}
          className="link tap"
        >
          {weeks.length > 0 ? "Every week" : "Only some weeks"}
        </button>
      </div>
    </div>
  );
}

export function WeeklyHoursField({ field, value, path }: FieldProps): ReactNode {
  const { change } = useForm();
  const { shortWeekdays } = useDesk().format.names;
  const text = leafOf(value).en;
  const rules: HoursRule[] = text.startsWith("[{") ? JSON.parse(text) : [];
  const closed = WEEK.filter((day) => !rules.some(({ days }) => days.includes(day)));
  const set = (next: HoursRule[]): void => change(path, () => ({ en: next.length > 0 ? JSON.stringify(next) : "" }));

  function replace(index: number, rule: HoursRule | null): void {
    // A day has one set of hours, so choosing it here takes it from the others.
    const taken = rule?.days.filter((day) => !rules[index]?.days.includes(day)) ?? [];
    const yields = ({ weeks }: HoursRule): boolean => weeks.length === 0 || `${weeks}` === `${rule?.weeks}`;
    const others = rules.map((one) =>
      yields(one) ? { ...one, days: one.days.filter((day) => !taken.includes(day)) } : one,
    );
    const left = others.map((one, place) =>
      place === index ? rule : one.days.length > 0 || rules[place]?.days.length === 0 ? one : null,
    );
    set(left.filter((one) => one !== null));
  }

  return (
    <ControlGroup field={field} path={path}>
      <div className="grid grid-cols-1 gap-2">
        {rules.map((rule, index) => (
          <Rule key={index} rule={rule} onChange={(next) => replace(index, next)} />
        ))}
      </div>
      <div className="flex flex-wrap items-center justify-between gap-x-4 text-small">
        <button
          type="button"
          onClick={() =>
            set([...rules, { days: rules.length > 0 ? [] : WEEK.slice(0, -1), weeks: [], spans: [MORNING] }])
          }
          className="link tap"
        >
          {rules.length > 0 ? "Add days with other hours" : "Choose the hours"}
        </button>
        {closed.length > 0 && <p className="text-soft">Closed: {closed.map((day) => shortWeekdays[day]).join(", ")}</p>}
      </div>
    </ControlGroup>
  );
}

export function TimeSpanField({ field, value, path }: FieldProps): ReactNode {
  const { change } = useForm();
  const [from = "", to = ""] = leafOf(value).en.split(" - ");
  const options: Option[] = [
    { value: "", label: "Any time" },
    ...useTimes()()
      .slice(0, -1)
      .map(({ minutes, label }) => ({ value: timeValue(minutes), label })),
  ];
  const set = (...ends: string[]): void => change(path, () => ({ en: ends.some(Boolean) ? ends.join(" - ") : "" }));
  return (
    <ControlGroup field={field} path={path}>
      <div className="flex gap-2">
        <Select aria-label="From" value={from} options={options} onChange={(time) => set(time, to)} />
        <Select aria-label="Until" value={to} options={options} onChange={(time) => set(from, time)} />
      </div>
    </ControlGroup>
  );
}
