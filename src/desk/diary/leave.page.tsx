import type { ReactNode } from "react";
import { ChangeForm } from "~/desk/cards/change-form";
import type { Card, DentistOption } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { EmptyState, Heading } from "~/desk/shell/parts";
import { timeValue } from "~/domain/appointment-times";
import { ErrorSummary } from "~/ui/error-summary";
import { Chip, ChoiceGroup, FieldContext, type FieldState } from "~/ui/field";
import { DaysOffFields, TimeOffRow, VisitsToMove } from "./time-off";

interface Props {
  dentists: DentistOption[];
  leave: { id: number; dentist: string; when: string; by: string }[];
  toMove: Card[];
  /** For each of those visits, who could take it at the same time. */
  takers: Record<string, DentistOption[]>;
  form: FieldState;
}

function HandOver({ card, takers = [] }: { card: Card; takers?: DentistOption[] }): ReactNode {
  const { appointment } = card;
  if (!appointment || takers.length === 0)
    return <p className="text-small text-soft">No other dentist is free for it then.</p>;
  const fields = { action: "book", ...appointment, time: timeValue(appointment.time) };
  return (
    <ChangeForm card={card} className="flex flex-wrap gap-2">
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {takers.map(({ id, name }) => (
        <button key={id} type="submit" name="dentist" value={id} className="button button-small button-quiet">
          Hand over to {name}
          <span className="sr-only">: {card.name}</span>
        </button>
      ))}
    </ChangeForm>
  );
}

export default function LeavePage({ dentists, leave, toMove, takers, form }: Props): ReactNode {
  const heading = (
    <Heading title="Leave" intro="One dentist's time off. The site says nothing of it: her times just show as taken." />
  );
  if (dentists.length === 0)
    return (
      <>
        {heading}
        <EmptyState title="The diary has no dentists yet">
          The owner adds them under Site, by giving a dentist's days or a branch's chairs.
        </EmptyState>
      </>
    );
  return (
    <>
      {heading}
      <VisitsToMove cards={toMove} others={(card) => <HandOver card={card} takers={takers[card.id]} />} />
      <div className="grid grid-cols-1 items-start gap-x-14 gap-y-8 lg:grid-cols-2">
        <form method="post" action={deskPaths.leave} noValidate className="panel grid grid-cols-1 gap-5">
          <FieldContext value={form}>
            <h2>Enter leave</h2>
            <ErrorSummary />
            <ChoiceGroup name="dentist" label="Dentist">
              <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
                {dentists.map(({ id, name }) => (
                  <Chip key={id} name="dentist" value={id} label={name} />
                ))}
              </div>
            </ChoiceGroup>
            <DaysOffFields fromLabel="Away from" />
            <button type="submit" className="button button-ink">
              Save the leave
            </button>
          </FieldContext>
        </form>
        <section className="lg:pt-7">
          <h2 className="mb-3">Planned leave</h2>
          {leave.length === 0 && <p className="text-label text-soft">None.</p>}
          <ul>
            {leave.map(({ id, dentist, when, by }) => (
              <TimeOffRow key={id} what={`${dentist}: ${when}`} by={by}>
                <form method="post" action={deskPaths.leave}>
                  <button type="submit" name="withdraw" value={id} className="button button-small">
                    Withdraw
                  </button>
                </form>
              </TimeOffRow>
            ))}
          </ul>
        </section>
      </div>
    </>
  );
}
