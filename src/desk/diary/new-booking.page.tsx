import { type ReactNode, useRef, useState } from "react";
import { deskPaths } from "~/desk/paths";
import { Heading, ValidationError } from "~/desk/shell/parts";
import type { TreatmentGroup } from "~/domain/clinic";
import type { FieldValues } from "~/domain/field-values";
import { LANGUAGE_NAMES, LANGUAGES } from "~/domain/language";
import { KEY_FIELD } from "~/domain/request";
import { ErrorSummary } from "~/ui/error-summary";
import {
  Chip,
  Choice,
  ChoiceGroup,
  FieldContext,
  type FieldState,
  SelectField,
  TextArea,
  TextField,
  TreatmentOptions,
} from "~/ui/field";
import { AppointmentFields, type BookingProps } from "./appointment-fields";
import { KnownPatients } from "./known-patients";
import { OtherPeople } from "./other-people";

interface Props {
  form: FieldState;
  treatments: TreatmentGroup[];
  booking: BookingProps;
  error: string;
}

export default function NewBookingPage({ form, treatments, booking, error }: Props): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const patient = useRef<HTMLInputElement>(null);
  const [search, setSearch] = useState({ field: "", text: "" });
  const [revision, setRevision] = useState(0);
  const changed = (): void => setRevision((count) => count + 1);

  function choose(values: FieldValues): void {
    for (const [name, [value = ""]] of Object.entries(values)) {
      const control = element.current?.elements.namedItem(name) as HTMLInputElement | null;
      // A branch that came with a gap in the diary stays.
      if (control && !(name === "branch" && control.value)) control.value = value;
    }
    setSearch({ field: "", text: "" });
    changed();
  }
  const searching = (field: string): { onChange(event: { target: { value: string } }): void } => ({
    onChange({ target }) {
      setSearch({ field, text: target.value });
      // Another name is another person, such as her child.
      if (field === "name" && patient.current) patient.current.value = "";
      changed();
    },
  });
  const offered = (field: string): ReactNode =>
    search.field === field && <KnownPatients search={search.text} onChoose={choose} />;
  const [, ...moreTreatments] = form.values.treatment ?? [];

  return (
    <FieldContext value={form}>
      <Heading title="New booking" intro="For a phone call or a walk-in. It is confirmed at once." />
      <ValidationError text={error} />
      <div className="mb-5 empty:hidden">
        <ErrorSummary />
      </div>
      <form
        ref={element}
        method="post"
        action={deskPaths.newBooking}
        noValidate
        autoComplete="off"
        className="grid grid-cols-1 items-start gap-x-14 gap-y-7 lg:grid-cols-[minmax(0,5fr)_minmax(0,7fr)]"
      >
        <div className="grid grid-cols-1 gap-5">
          <input type="hidden" name={KEY_FIELD} value={form.values[KEY_FIELD]?.[0]} />
          <input type="hidden" name="back" value={form.values.back?.[0]} />
          <input ref={patient} hidden name="patient" defaultValue={form.values.patient?.[0]} />
          <div>
            <TextField name="phone" label="Phone number" type="tel" optional {...searching("phone")} />
            {offered("phone")}
          </div>
          <div>
            <TextField
              name="name"
              label="Patient's name"
              spellCheck={false}
              autoCapitalize="words"
              {...searching("name")}
            />
            {offered("name")}
          </div>
          <SelectField name="treatment" label="Treatment" optional>
            <option value="">Not known yet</option>
            <TreatmentOptions groups={treatments} />
          </SelectField>
          {moreTreatments.map((id) => (
            <Choice
              key={id}
              type="checkbox"
              name="treatment"
              value={id}
              label={`And ${treatments.flatMap(({ options }) => options).find((one) => one.id === id)?.label ?? id}`}
            />
          ))}
          <OtherPeople treatments={treatments} onChange={changed} />
          <ChoiceGroup name="language" label="Language for messages">
            <div className="grid grid-cols-3 gap-2">
              {LANGUAGES.map((one) => (
                <Chip key={one} name="language" value={one} label={<span lang={one}>{LANGUAGE_NAMES[one]}</span>} />
              ))}
            </div>
          </ChoiceGroup>
          <TextField name="email" label="E-mail" type="email" optional />
          <TextArea name="note" label="Note" optional rows={2} />
        </div>
        <section className="panel">
          <h2 className="mb-4">When and where</h2>
          <AppointmentFields {...booking} revision={revision} verb="Book" />
        </section>
      </form>
    </FieldContext>
  );
}
