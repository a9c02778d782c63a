import { type ReactNode, use, useCallback, useEffect, useRef, useState } from "react";
import { useDesk } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { useLive } from "~/desk/shell/live";
import {
  appointmentsWithin,
  type BookedAppointment,
  branchDay,
  isOpenFor,
  timeValue,
} from "~/domain/appointment-times";
import { onlyBranch } from "~/domain/clinic";
import { dateOrNull, parseTime } from "~/domain/parse";
import { withQuery } from "~/domain/paths";
import { addDays, dateParts, momentAt, weekdayOf } from "~/domain/time";
import { useHydrated } from "~/ui/browser-state";
import { Chip, ChoiceGroup, FieldContext, TextField } from "~/ui/field";
import { ClashCheck } from "./clash-check";

const DAYS_SHOWN = 7;
const TYPED = "input min-h-11 max-w-52 py-1";

interface Props {
  /** The visits on the day that the form starts with. */
  booked: BookedAppointment[];
  /** The request being booked, which cannot clash with itself. */
  ownId?: string;
  verb: string;
}

/** Branch, day and time, and the button that books them. The pills only fill in the fields, which can also be typed in. */
export function AppointmentFields({ booked: served, ownId, verb }: Props): ReactNode {
  const { clinic, format, renderedAt } = useDesk();
  const { values } = use(FieldContext);
  const hydrated = useHydrated();
  const box = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState({ branch: values.branch?.[0], date: values.date?.[0], time: values.time?.[0] });

  const read = useCallback((): void => {
    const data = new FormData(box.current?.closest("form") ?? undefined);
    const text = (name: string): string => String(data.get(name) ?? "");
    setTyped({ branch: text("branch"), date: text("date"), time: text("time") });
  }, []);
  // Picks up whatever was chosen before scripts arrived.
  useEffect(read, [read]);
  const fill = (name: string, value: string): void => {
    const input = box.current?.querySelector<HTMLInputElement>(`[name=${name}]`);
    if (input) input.value = value;
    read();
  };

  const only = onlyBranch(clinic);
  const branch = only?.id ?? typed.branch;
  const date = dateOrNull(typed.date ?? "");
  const time = parseTime(typed.time ?? "");
  const today = momentAt(renderedAt).date;
  const [all] = useLive(date && withQuery(deskPaths.booked, { date }), served);
  const booked = all.filter(({ id }) => id !== ownId);
  const day = branch && date ? branchDay(clinic, branch, date) : null;
  const appointment = branch && date && time !== null ? { branch, date, time } : null;
  const hours =
    day &&
    (day.spans.length > 0
      ? `Open ${format.spans(day.spans)}`
      : `${only ? "The clinic" : "This branch"} is closed on that day.`);

  const days = Array.from({ length: DAYS_SHOWN }, (_, ahead) => addDays(today, ahead)).map((one) => (
    <button
      key={one}
      type="button"
      disabled={branch ? branchDay(clinic, branch, one).spans.length === 0 : false}
      aria-pressed={one === date}
      onClick={() => fill("date", one)}
      className="chip h-13 flex-col gap-0 rounded-field p-0 disabled:line-through"
    >
      <span className="font-normal text-[0.75rem]">{format.names.shortWeekdays[weekdayOf(one)]} </span>
      {dateParts(one).day}
    </button>
  ));
  const times = (day?.slots ?? []).map((slot) => {
    const taken =
      branch && date ? appointmentsWithin(clinic.slotMinutes, { branch, date, time: slot }, booked).length : 0;
    return (
      <button
        key={slot}
        type="button"
        aria-pressed={slot === time}
        onClick={() => fill("time", timeValue(slot))}
        className={`chip h-13 flex-col gap-0 rounded-field p-0 ${taken > 0 && slot !== time ? "bg-sky" : ""}`}
      >
        {format.time(slot)} <span className="font-normal text-[0.75rem]">{taken > 0 ? `${taken} booked` : "free"}</span>
      </button>
    );
  });

  return (
    <div ref={box} onChange={read} className="grid grid-cols-1 gap-5">
      {!only && (
        <ChoiceGroup name="branch" label="Branch">
          <div className="grid grid-cols-2 gap-2">
            {clinic.branches.map(({ id, name }) => (
              <Chip key={id} name="branch" value={id} label={name} />
            ))}
          </div>
        </ChoiceGroup>
      )}
      <TextField
        name="date"
        label="Day"
        type="date"
        min={today}
        className={TYPED}
        above={
          <>
            <div inert={!hydrated} className="mb-2 grid grid-cols-7 gap-1">
              {days}{" "}
            </div>
            <p className="mb-1 text-small text-soft">Or any other day</p>
          </>
        }
      />
      <TextField
        name="time"
        label="Time"
        type="time"
        className={TYPED}
        hint={hours ?? `Choose ${only ? "a day" : "a branch and a day"} to see the open times.`}
        above={
          times.length > 0 && (
            <>
              <div
                inert={!hydrated}
                className="mb-2 grid grid-cols-[repeat(auto-fill,minmax(4.25rem,1fr))] gap-1 sm:grid-cols-5"
              >
                {times}
              </div>
              <p className="mb-1 text-small text-soft">Or any other time</p>
            </>
          )
        }
      />
      <ClashCheck
        appointment={appointment && isOpenFor(clinic, appointment) ? appointment : null}
        booked={booked}
        verb={verb}
      />
    </div>
  );
}
