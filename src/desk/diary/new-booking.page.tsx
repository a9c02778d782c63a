import { type ReactNode, useState } from "react";
import { BriefList } from "~/desk/cards/row";
import type { Card } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { useLive } from "~/desk/shell/live";
import { Heading, ValidationError } from "~/desk/shell/parts";
import type { BookedAppointment } from "~/domain/appointment-times";
import type { TreatmentGroup } from "~/domain/clinic";
import { LANGUAGE_NAMES, LANGUAGES } from "~/domain/language";
import { withQuery } from "~/domain/paths";
import { parsePhone } from "~/domain/phone";
import { KEY_FIELD } from "~/domain/request";
import { ErrorSummary } from "~/ui/error-summary";
import {
  Chip,
  ChoiceGroup,
  FieldContext,
  type FieldState,
  SelectField,
  TextArea,
  TextField,
  TreatmentOptions,
} from "~/ui/field";
import { AppointmentFields } from "./appointment-fields";

interface Props {
  form: FieldState;
  treatments: TreatmentGroup[];
  booked: BookedAppointment[];
  error: string;
}

const NO_CARDS: Card[] = [];

/** Shows who else is known on a number as soon as it is typed, so that nobody is booked twice. */
function PhoneField(): ReactNode {
  const [phone, setPhone] = useState<string | null>(null);
  const [family] = useLive(phone && withQuery(deskPaths.family, { phone }), NO_CARDS);
  const note = (text: string): void => {
    const reading = parsePhone(text);
    setPhone("phone" in reading ? reading.phone : null);
  };
  return (
    <div>
      <TextField name="phone" label="Phone number" type="tel" optional onChange={({ target }) => note(target.value)} />
      {phone && family.length > 0 && (
        <div className="mt-2 rounded-field bg-white px-4">
          <p className="py-2 text-small text-soft">Already on this number</p>
          <BriefList cards={family.slice(0, 4)} />
        </div>
      )}
    </div>
  );
}

export default function NewBookingPage({ form, treatments, booked, error }: Props): ReactNode {
  return (
    <FieldContext value={form}>
      <Heading title="New booking" intro="For a phone call or a walk-in. It is confirmed at once." />
      <ValidationError text={error} />
      <div className="mb-5 empty:hidden">
        <ErrorSummary />
      </div>
      <form
        method="post"
        action={deskPaths.newBooking}
        noValidate
        autoComplete="off"
        className="grid grid-cols-1 items-start gap-x-14 gap-y-7 lg:grid-cols-[minmax(0,5fr)_minmax(0,7fr)]"
      >
        <div className="grid grid-cols-1 gap-5">
          <input type="hidden" name={KEY_FIELD} value={form.values[KEY_FIELD]?.[0]} />
          <PhoneField />
          <TextField name="name" label="Patient's name" spellCheck={false} autoCapitalize="words" />
          <SelectField name="treatment" label="Treatment" optional>
            <option value="">Not known yet</option>
            <TreatmentOptions groups={treatments} />
          </SelectField>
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
          <AppointmentFields booked={booked} verb="Book" />
        </section>
      </form>
    </FieldContext>
  );
}
