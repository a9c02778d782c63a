// A visit's new time or length, with the diary's verdict on it. Nothing is saved until its button is pressed.
import { MinusSignIcon, PlusSignIcon } from "@hugeicons/core-free-icons";
import { type ChangeEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { ChangeForm } from "~/desk/cards/change-form";
import { type BookingAdvice, type DentistOption, useDesk } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { useLive } from "~/desk/shell/live";
import { branchName, timeValue, VISIT_MINUTES } from "~/domain/appointment-times";
import { onlyBranch } from "~/domain/clinic";
import { dateOrNull, parseTime } from "~/domain/parse";
import { END_OF_DAY, type IsoDate, type Minutes } from "~/domain/time";
import { Icon, type IconShape } from "~/ui/icon";
import { ClashCheck } from "./clash-check";
import { shortDay } from "./diary-controls";
import type { Selection } from "./diary-model";

const INPUT = "input min-h-11 min-w-0 px-3 py-0 font-normal";
const LABEL = "grid min-w-0 grid-cols-1 gap-0.5 font-semibold text-small";

interface Props {
  selection: Selection;
  today: IsoDate;
  step: Minutes;
  dentists: DentistOption[];
  onChange(selection: Selection): void;
}

type Fields = Record<"branch" | "date" | "time" | "dentist" | "minutes" | "together", string>;

/** Null until the answer to this very question has come. */
function useAdvice(address: string): Partial<BookingAdvice> | null {
  const [asked, setAsked] = useState<{ address: string; stale: object } | null>(null);
  const [advice] = useLive<Partial<BookingAdvice>>(asked?.address ?? null, {});
  useEffect(() => {
    if (asked?.address !== address) setAsked({ address, stale: advice });
  }, [address, asked, advice]);
  return asked?.address === address && advice !== asked.stale ? advice : null;
}

function StepButton({ label, icon, onClick }: { label: string; icon: IconShape; onClick(): void }): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={onClick}
      className="button button-small button-quiet w-14 flex-none touch-manipulation px-0"
    >
      <Icon of={icon} />
    </button>
  );
}

export function MoveForm({ selection, today, step, dentists, onChange }: Props): ReactNode {
  const { visit, mode, position } = selection;
  const { clinic, format } = useDesk();
  const { card } = visit;
  const [fields, setFields] = useState<Fields>({
    branch: (clinic.branches.find(({ id }) => id === position.branch) ?? clinic.branches[0])?.id ?? "",
    date: position.date < today && position.date === card.appointment?.date ? today : position.date,
    time: timeValue(position.from),
    dentist: position.dentist ?? "",
    minutes: String(position.to - position.from),
    together: mode === "move" ? "yes" : "",
  });
  const change = (changed: Partial<Fields>): void => {
    const next = { ...fields, ...changed };
    setFields(next);
    // The diary behind shows where it would go.
    const { branch, date, dentist } = next;
    const from = parseTime(next.time) ?? position.from;
    const to = from + (Number(next.minutes) || step);
    onChange({ ...selection, position: { branch, date, dentist: dentist || null, from, to } });
  };
  const bind = (name: keyof Fields): object => ({
    value: fields[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => change({ [name]: target.value }),
    className: INPUT,
  });
  // The button that was pressed to get here has gone.
  const stepper = useRef<HTMLDivElement>(null);
  useEffect(() => stepper.current?.querySelector("button")?.focus(), []);

  const time = parseTime(fields.time);
  const minutes = Number(fields.minutes);
  const { least, most } = VISIT_MINUTES;
  const problem = [
    (dateOrNull(fields.date) ?? "") < today && "Choose today or a later day.",
    time === null && "Choose a time, such as 6:30 PM.",
    !(Number.isInteger(minutes) && minutes >= least && minutes <= most) && `Choose ${least} to ${most} minutes.`,
  ].find(Boolean);
  // Where the diary has no dentists, a visit keeps whichever it has.
  const posted = Object.entries(fields).filter(([name]) => name !== "dentist" || dentists.length > 0);
  const advice = useAdvice(`${deskPaths.advice}?${new URLSearchParams([["id", card.id], ...posted])}`);
  const verdict = advice?.verdict ?? null;
  const stepBy = (by: Minutes): void =>
    mode === "length"
      ? change({ minutes: String(Math.min(Math.max(minutes + by || step, Math.min(minutes, step), least), most)) })
      : change({ time: timeValue(Math.min(Math.max((time ?? visit.from) + by, 0), END_OF_DAY - step)) });
  const [less, more] = mode === "length" ? ["shorter", "longer"] : ["earlier", "later"];

  return (
    <ChangeForm
      card={card}
      onSubmit={(event) => problem && event.preventDefault()}
      className="diary-move grid grid-cols-1 gap-3"
    >
      {posted.map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <div ref={stepper} className="flex items-end gap-2">
        <StepButton label={`${step} minutes ${less}`} icon={MinusSignIcon} onClick={() => stepBy(-step)} />
        <label className={`${LABEL} grow`}>
          {mode === "length" ? "Minutes" : "Time"}
          <input
            {...(mode === "length" ? { inputMode: "numeric", ...bind("minutes") } : { type: "time", ...bind("time") })}
          />
        </label>
        <StepButton label={`${step} minutes ${more}`} icon={PlusSignIcon} onClick={() => stepBy(step)} />
      </div>
      {mode === "move" && (
        <div className="grid grid-cols-2 gap-2 [&>:last-child:nth-child(odd)]:col-span-2">
          <label className={LABEL}>
            Day
            <input type="date" min={today} {...bind("date")} />
          </label>
          {!onlyBranch(clinic) && (
            <label className={LABEL}>
              Branch
              <select {...bind("branch")}>
                {clinic.branches.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          )}
          {dentists.length > 0 && (
            <label className={LABEL}>
              Dentist
              <select {...bind("dentist")}>
                {[{ id: "", name: "Whoever is free" }, ...dentists].map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          )}
        </div>
      )}
      {card.companions.length > 0 && (
        <label className="choice">
          <input
            type="checkbox"
            checked={fields.together !== ""}
            onChange={({ target }) => change({ together: target.checked ? "yes" : "" })}
          />
          Put {format.list(card.companions)} straight after
        </label>
      )}
      {problem ? (
        <p role="alert" className="font-semibold text-error text-label">
          {problem}
        </p>
      ) : (
        // The diary behind already shows the visits around it.
        <ClashCheck
          verdict={verdict && { ...verdict, nearby: verdict.nearby.filter(({ isClash }) => isClash) }}
          verb={mode === "length" ? "Change" : "Move"}
        />
      )}
      {mode === "move" && !problem && Boolean(advice?.suggestions?.length) && (
        <fieldset>
          <legend className="field-label">Nearest free times</legend>
          <div className="flex flex-wrap gap-1.5">
            {advice?.suggestions?.map(({ branch, date, time }) => (
              <button
                key={`${branch} ${date} ${time}`}
                type="button"
                onClick={() => change({ branch, date, time: timeValue(time) })}
                className="button button-small button-quiet"
              >
                {shortDay(date, format)}, {format.time(time)}
                {branch !== fields.branch && `, ${branchName(clinic, branch)}`}
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </ChangeForm>
  );
}
