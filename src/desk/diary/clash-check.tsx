import type { ReactNode } from "react";
import { ActionButton } from "~/desk/cards/change-form";
import { useDesk, type Verdict } from "~/desk/model";
import { branchName } from "~/domain/appointment-times";

/** What is booked around a time, and the button that books it. The warnings shown are posted, as staff's consent. */
export function ClashCheck({ verdict, verb }: { verdict: Verdict | null; verb: string }): ReactNode {
  const { clinic, format } = useDesk();
  const { appointment, lines = [], warnings = [], nearby = [] } = verdict ?? {};
  const clashes = nearby.filter(({ isClash }) => isClash);
  const keys = [...clashes.map(({ id }) => id), ...warnings.map(({ key }) => key)];
  const isWarned = keys.length > 0;
  return (
    <div
      className={`flex flex-wrap items-center gap-x-8 gap-y-3 rounded-field ${appointment ? "p-4" : ""} ${isWarned ? "bg-sky" : appointment ? "bg-mint" : ""}`}
    >
      <div role="status" className="wrap-anywhere mr-auto max-w-md grow basis-60 text-label empty:hidden">
        {appointment && (
          <>
            <p className="font-semibold">
              {format.day(appointment.date)}, {format.time(appointment.time)} at{" "}
              {branchName(clinic, appointment.branch)}
            </p>
            {lines.length > 0 && <p>{lines.join("\n")}</p>}
            {warnings.length > 0 && (
              <p className="font-semibold text-oxide">{[...new Set(warnings.map(({ text }) => text))].join("\n")}</p>
            )}
            {clashes.length > 0 && <p>Someone else is booked then:</p>}
            {!isWarned && <p>The time is free.{nearby.length > 0 && " Around it:"}</p>}
            <ul className="mt-2 empty:hidden">
              {nearby.map(({ id, time, name, isClash }) => (
                <li
                  key={id}
                  className={`flex gap-3 border-ink/10 border-t py-1 ${isClash ? "font-semibold text-oxide" : "text-soft"}`}
                >
                  <span className="w-18 flex-none">{format.time(time)}</span>
                  <span className="line-clamp-2">{name}</span>
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
      {keys.map((key) => (
        <input key={key} type="hidden" name="alongside" value={key} />
      ))}
      <ActionButton value="book" className="button-book min-h-13 px-7 max-sm:w-full">
        {isWarned ? `${verb} anyway` : `${verb} this visit`}
      </ActionButton>
    </div>
  );
}
