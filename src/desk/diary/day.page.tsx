import type { ReactNode } from "react";
import { ActionButton, ChangeForm } from "~/desk/cards/change-form";
import { ContactButtons, Name } from "~/desk/cards/row";
import { Tags } from "~/desk/cards/tags";
import { counted, useDesk } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { useLive } from "~/desk/shell/live";
import { Heading, Warning } from "~/desk/shell/parts";
import { withQuery } from "~/domain/paths";
import type { IsoDate } from "~/domain/time";
import { PrintedSheets } from "./day-sheet";
import { BranchTabs, DatePicker, PrintButton } from "./diary-controls";
import { type Column, type DiaryVisit, diaryPath } from "./diary-model";

interface Branch {
  id: string;
  name: string;
  /** Empty when the branch is closed. */
  hours: string;
  columns: Column[];
}

interface Props {
  date: IsoDate;
  today: IsoDate;
  branch: string | null;
  branches: Branch[];
  /** How many ask for this day and are not booked yet. */
  unconfirmed: number;
}

function AppointmentRow({ visit: { card, from, to }, isDue }: { visit: DiaryVisit; isDue: boolean }): ReactNode {
  const { format } = useDesk();
  const { about, dentist, notes, contacts } = card;
  const whom = <span className="sr-only">: {card.name}</span>;
  return (
    <li className="grid grid-cols-[4.75rem_minmax(0,1fr)] items-baseline gap-x-2 gap-y-2 border-line border-t py-3 md:grid-cols-[6rem_minmax(0,1fr)_auto] md:items-center">
      <p className="font-semibold text-label text-leaf">{format.time(from)}</p>
      <div className="wrap-anywhere text-label">
        <div className="flex flex-wrap items-center gap-x-3">
          <Name card={card} />
          <Tags card={card} usual="confirmed" />
        </div>
        <p>{[about, `${to - from}\u00a0min`, dentist].filter(Boolean).join(" · ")}</p>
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

function BranchDay({ branch, date, today }: { branch: Branch; date: IsoDate; today: IsoDate }): ReactNode {
  const { id, name, hours, columns } = branch;
  const visits = columns.flatMap((column) => column.visits).sort((a, b) => a.from - b.from);
  return (
    <section className="panel mt-4 pb-2 print:hidden">
      <h2 className="text-h3">{name}</h2>
      <p className="mb-3 text-label text-soft">
        {hours ? `Open ${hours}` : "Closed"} · {visits.length > 0 ? counted(visits.length, "visit") : "no visits"}
      </p>
      <ul>
        {visits.map((visit) => (
          <AppointmentRow key={visit.card.id} visit={visit} isDue={date <= today} />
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
  const { format, desk } = useDesk();
  const [{ date, today, branch, branches, unconfirmed }] = useLive(desk.here, served);
  const backToToday = (
    <a href={withQuery(deskPaths.day, { date: today, branch })} className="link inline-block">
      Back to today
    </a>
  );

  return (
    <>
      <Heading title={format.day(date)} intro={date === today ? "Today" : backToToday}>
        <DatePicker path={deskPaths.day} query={{ date, branch }} />
      </Heading>
      {unconfirmed > 0 && (
        <Warning href={withQuery(deskPaths.inbox, { day: date })} action="Review">
          {counted(unconfirmed, "request")} for this day still to confirm
        </Warning>
      )}
      <div className="flex flex-wrap items-start print:hidden">
        <BranchTabs path={deskPaths.day} query={{ date, branch }} />
        <div className="ml-auto flex">
          <a href={diaryPath({ date, branch })} className="tab">
            Diary
          </a>
          <PrintButton />
        </div>
      </div>
      {branches.map((one) => (
        <BranchDay key={one.id} branch={one} date={date} today={today} />
      ))}
      <PrintedSheets columns={branches.flatMap(({ columns }) => columns)} />
    </>
  );
}
