import { ArrowLeft01Icon, ArrowRight01Icon, PrinterIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { ActionButton, ChangeForm } from "~/desk/cards/change-form";
import { ContactButtons, Name } from "~/desk/cards/row";
import { Tags } from "~/desk/cards/tags";
import { type Card, counted, useDesk } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { useLive } from "~/desk/shell/live";
import { Heading, Tab, Warning } from "~/desk/shell/parts";
import { onlyBranch } from "~/domain/clinic";
import { withQuery } from "~/domain/paths";
import { addDays, type IsoDate } from "~/domain/time";
import { Icon } from "~/ui/icon";
import { PrintedSheet, type Sheet } from "./day-sheet";

interface Props {
  date: IsoDate;
  today: IsoDate;
  branch: string | null;
  sheets: Sheet[];
  /** How many ask for this day and are not booked yet. */
  unconfirmed: number;
}

function AppointmentRow({ card, isDue }: { card: Card; isDue: boolean }): ReactNode {
  const { format } = useDesk();
  const { appointment, about, notes, contacts } = card;
  const whom = <span className="sr-only">: {card.name}</span>;
  return (
    <li className="grid grid-cols-[4.75rem_minmax(0,1fr)] items-baseline gap-x-2 gap-y-2 border-line border-t py-3 md:grid-cols-[6rem_minmax(0,1fr)_auto] md:items-center">
      <p className="font-semibold text-label text-leaf">{appointment && format.time(appointment.time)}</p>
      <div className="wrap-anywhere text-label">
        <div className="flex flex-wrap items-center gap-x-3">
          <Name card={card} />
          <Tags card={card} usual="confirmed" />
        </div>
        <p>{about}</p>
        <p className="whitespace-pre-line text-leaf text-small">{notes.join("\n")}</p>
      </div>
      <ChangeForm
        card={card}
        className={`flex flex-wrap gap-2 ${isDue && card.status === "confirmed" ? "max-md:col-span-2" : "max-md:col-start-2"}`}
      >
        {isDue && card.status === "confirmed" && (
          <>
            <ActionButton value="attended" className="grow max-sm:px-2">
              Attended{whom}
            </ActionButton>
            <ActionButton value="missed" className="grow max-sm:px-2">
              Missed{whom}
            </ActionButton>
          </>
        )}
        {contacts[0] && <ContactButtons contact={contacts[0]} />}
      </ChangeForm>
    </li>
  );
}

function BranchDay({ sheet, date, today }: { sheet: Sheet; date: IsoDate; today: IsoDate }): ReactNode {
  const { id, name, hours, cards } = sheet;
  return (
    <section className="panel mt-4 pb-2 print:hidden">
      <h2 className="text-h3">{name}</h2>
      <p className="mb-3 text-label text-soft">
        {hours ? `Open ${hours}` : "Closed"} · {cards.length > 0 ? counted(cards.length, "visit") : "no visits"}
      </p>
      <ul>
        {cards.map((card) => (
          <AppointmentRow key={card.id} card={card} isDue={date <= today} />
        ))}
      </ul>
      {hours && date >= today && (
        <p className="border-line border-t py-1">
          <a href={withQuery(deskPaths.newBooking, { branch: id, date })} className="link tap text-label">
            Book a visit at {name}
          </a>
        </p>
      )}
    </section>
  );
}

export default function DayPage(served: Props): ReactNode {
  const { clinic, format, desk } = useDesk();
  const [{ date, today, branch, sheets, unconfirmed }] = useLive(desk.here, served);
  const address = (day: IsoDate, place: string | null): string =>
    withQuery(deskPaths.day, { date: day, branch: place });
  const step = (days: number, label: string): ReactNode => (
    <a
      href={address(addDays(date, days), branch)}
      aria-label={label}
      className="button button-small button-quiet w-11 flex-none px-0"
    >
      <Icon of={days < 0 ? ArrowLeft01Icon : ArrowRight01Icon} />
    </a>
  );
  const backToToday = (
    <a href={address(today, branch)} className="link inline-block">
      Back to today
    </a>
  );

  return (
    <>
      <Heading title={format.day(date)} intro={date === today ? "Today" : backToToday}>
        <form action={deskPaths.day} className="flex items-center gap-2 max-sm:w-full">
          {step(-1, "The day before")}
          {branch && <input type="hidden" name="branch" value={branch} />}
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
          {step(1, "The day after")}
        </form>
      </Heading>
      {unconfirmed > 0 && (
        <Warning href={withQuery(deskPaths.inbox, { day: date })} action="Review">
          {counted(unconfirmed, "request")} for this day still to confirm
        </Warning>
      )}
      <div className="flex items-start justify-between print:hidden">
        {!onlyBranch(clinic) && (
          <nav aria-label="Branch" className="flex flex-wrap sm:gap-1">
            {[{ id: null, name: "All" }, ...clinic.branches].map(({ id, name }) => (
              <Tab key={name} href={address(date, id)} current={id === branch}>
                {name}
              </Tab>
            ))}
          </nav>
        )}
        <button type="button" onClick={() => print()} className="tab ml-auto gap-2">
          <Icon of={PrinterIcon} />
          <span className="max-sm:sr-only">Print</span>
        </button>
      </div>
      {sheets.map((sheet) => (
        <BranchDay key={sheet.id} sheet={sheet} date={date} today={today} />
      ))}
      {sheets.map((sheet) => (
        <PrintedSheet key={sheet.id} sheet={sheet} date={date} />
      ))}
    </>
  );
}
