import type { ReactNode } from "react";
import type { Plans } from "~/desk/calls/next-step";
import { ContactList } from "~/desk/cards/contact-list";
import type { Card, Contact } from "~/desk/model";
import { deskPaths, mergePath, patientPath } from "~/desk/paths";
import { mailLink, withQuery } from "~/domain/paths";
import { ErrorSummary } from "~/ui/error-summary";
import { FieldContext, type FieldState, TextArea } from "~/ui/field";
import { type NoteLine, NoteList, type PatientLine, PatientList, Section } from "./parts";
import { PlanList } from "./plan-list";
import { VisitList } from "./visit-list";

interface Props {
  id: number;
  name: string;
  email: string | null;
  contacts: Contact[];
  /** Soonest first. */
  coming: Card[];
  past: Card[];
  /** The request that a next sitting follows. */
  lastSitting: string | null;
  plans: Plans;
  notes: NoteLine[];
  family: PatientLine[];
  duplicates: PatientLine[];
  form: FieldState;
}

function Summary({ id, name, email, contacts, lastSitting }: Props): ReactNode {
  return (
    <section className="wrap-anywhere rounded-card bg-plaster p-4 sm:p-7">
      <p className="text-small text-soft">Patient</p>
      <h1 translate="no" className="leading-tight">
        {name}
      </h1>
      <ContactList contacts={contacts} patient={name} />
      {contacts.length === 0 && <p className="mt-2 text-label text-soft">No phone number.</p>}
      <p className="mt-2 flex flex-wrap justify-between gap-x-6 text-label">
        {email && (
          <a href={mailLink(email)} className="link tap">
            {email}
          </a>
        )}
        <a href={patientPath(id, "details")} className="link tap">
          Correct the details
        </a>
      </p>
      <div className="mt-2 flex flex-wrap gap-2 border-leaf/15 border-t pt-4">
        <a
          href={withQuery(deskPaths.newBooking, { patient: String(id) })}
          className="button button-small button-book max-sm:grow"
        >
          Book a visit
        </a>
        {lastSitting && (
          <a href={withQuery(deskPaths.newBooking, { after: lastSitting })} className="button button-small max-sm:grow">
            Book the next sitting
          </a>
        )}
      </div>
    </section>
  );
}

export default function PatientPage(props: Props): ReactNode {
  const { id, name, family, duplicates } = props;
  return (
    <FieldContext value={props.form}>
      <div className="mb-5 empty:hidden">
        <ErrorSummary />
      </div>
      <div className="grid grid-cols-1 items-start gap-x-14 gap-y-9 lg:grid-cols-[minmax(0,7fr)_minmax(0,5fr)]">
        <div className="grid grid-cols-1 gap-9">
          <Summary {...props} />
          <Section title="Coming visits">
            <VisitList cards={props.coming} patient={name} empty="Nothing is booked." />
          </Section>
          {(props.plans.calls.length > 0 || props.plans.recallMail) && (
            <Section title="Calls and check-ups">
              <PlanList {...props.plans} />
            </Section>
          )}
          <Section title="Past and cancelled visits">
            <VisitList cards={props.past} patient={name} empty="None yet." />
          </Section>
        </div>
        <div className="grid grid-cols-1 gap-9">
          <Section title="Notes">
            <form method="post" action={patientPath(id)} noValidate className="not-last:mb-5">
              <TextArea name="note" label="Note about this patient" hint="Only staff see it." rows={2} />
              <button type="submit" className="button button-small mt-3">
                Add the note
              </button>
            </form>
            {props.notes.length > 0 && <NoteList notes={props.notes} />}
          </Section>
          {duplicates.length > 0 && (
            <Section title="May be the same person">
              <PatientList patients={duplicates} hrefOf={(other) => mergePath(id, other)} action="Compare" />
            </Section>
          )}
          {props.contacts.length + family.length > 0 && (
            <Section title="Family on this phone">
              {family.length > 0 ? (
                <PatientList patients={family} hrefOf={patientPath} action="Open" />
              ) : (
                <p className="text-label text-soft">Nobody else.</p>
              )}
            </Section>
          )}
          <p className="flex flex-wrap justify-between gap-x-6 border-line border-t pt-2 text-small">
            <a href={patientPath(id, "duplicates")} className="link tap">
              Merge with a duplicate
            </a>
            <a href={patientPath(id, "erase")} className="link tap text-error">
              Erase this patient
            </a>
          </p>
        </div>
      </div>
    </FieldContext>
  );
}
