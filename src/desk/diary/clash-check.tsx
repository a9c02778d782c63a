import type { ReactNode } from "react";
import { ActionButton } from "~/desk/cards/change-form";
import { useDesk } from "~/desk/model";
import type { AppointmentTime } from "~/domain/appointment";
import { appointmentsWithin, type BookedAppointment, branchName, NEARBY_MINUTES } from "~/domain/appointment-times";

interface Props {
  appointment: AppointmentTime | null;
  /** The other visits on that day. */
  booked: BookedAppointment[];
  verb: string;
}

/** What is booked around a time, and the button that books it. The clashes shown are posted, as staff's consent. */
export function ClashCheck({ appointment, booked, verb }: Props): ReactNode {
  const { clinic, format } = useDesk();
  const nearby = appointment ? appointmentsWithin(clinic.slotMinutes + NEARBY_MINUTES, appointment, booked) : [];
  const clashes = appointment ? appointmentsWithin(clinic.slotMinutes, appointment, nearby) : [];
  const clash = clashes.length > 0;
  return (
    <div
      className={`flex flex-wrap items-center gap-x-8 gap-y-3 rounded-field ${appointment ? "p-4" : ""} ${clash ? "bg-sky" : appointment ? "bg-mint" : ""}`}
    >
      <div role="status" className="mr-auto max-w-md grow basis-60 text-label empty:hidden">
        {appointment && (
          <>
            <p className="font-semibold">
              {format.day(appointment.date)}, {format.time(appointment.time)} at{" "}
              {branchName(clinic, appointment.branch)}
            </p>
            <p>
              {clash ? "Someone else is booked then:" : `The time is free.${nearby.length > 0 ? " Around it:" : ""}`}
            </p>
            <ul className="empty:hidden mt-2">
              {nearby.map((other) => (
                <li
                  key={other.id}
                  className={`flex gap-3 border-ink/10 border-t py-1 ${clashes.includes(other) ? "font-semibold text-oxide" : "text-soft"}`}
                >
                  <span className="w-18 flex-none">{format.time(other.time)}</span>
                  <span className="wrap-anywhere line-clamp-1">{other.name}</span>
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
      {clashes.map(({ id }) => (
        <input key={id} type="hidden" name="alongside" value={id} />
      ))}
      <ActionButton value="book" className="button-book min-h-13 px-7 max-sm:w-full">
        {clash ? `${verb} anyway` : `${verb} this visit`}
      </ActionButton>
    </div>
  );
}
