import type { ReactNode } from "react";
import type { Card } from "~/desk/model";
import { patientPath } from "~/desk/paths";
import { Heading, ValidationError } from "~/desk/shell/parts";
import { ErrorSummary } from "~/ui/error-summary";
import { Choice, ChoiceGroup, FieldContext, type FieldState } from "~/ui/field";
import { type NoteLine, NoteList } from "./parts";
import { VisitList } from "./visit-list";

export interface MergeSide {
  id: number;
  name: string;
  details: string;
  visits: Card[];
  notes: NoteLine[];
}

interface Props {
  first: MergeSide;
  second: MergeSide;
  stamp: string;
  form: FieldState;
  error: string;
}

export default function MergePage({ first, second, stamp, form, error }: Props): ReactNode {
  return (
    <FieldContext value={form}>
      <ValidationError text={error} />
      <div className="mb-5 empty:hidden">
        <ErrorSummary />
      </div>
      <Heading
        title="Are these one person?"
        intro="Merging puts every visit and note on one page. It cannot be undone, and the patient is told nothing."
      />
      <div className="wrap-anywhere mb-7 grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        {[first, second].map(({ id, name, details, visits, notes }) => (
          <section key={id} className="panel">
            <h2 translate="no">{name}</h2>
            <p className="mb-3 text-label text-soft">{details}</p>
            <VisitList cards={visits} patient={name} empty="No visits." />
            {notes.length > 0 && <NoteList notes={notes} />}
          </section>
        ))}
      </div>
      <form method="post" action={patientPath(first.id, "merge")} noValidate className="wrap-anywhere">
        <input type="hidden" name="with" value={second.id} />
        <input type="hidden" name="stamp" value={stamp} />
        <ChoiceGroup
          name="keep"
          label="Whose details stay?"
          hint="A missing phone or e-mail is taken from the other. Visits already booked keep their own."
        >
          <div className="grid grid-cols-1 gap-x-4 gap-y-2 md:grid-cols-2">
            {[first, second].map(({ id, name, details }) => (
              <Choice key={id} name="keep" value={String(id)} label={name} detail={details} />
            ))}
          </div>
        </ChoiceGroup>
        <div className="mt-5 flex gap-3 max-sm:flex-col">
          <button type="submit" className="button button-ink">
            Merge them
          </button>
          <a href={patientPath(first.id)} className="button">
            Keep them apart
          </a>
        </div>
      </form>
    </FieldContext>
  );
}
