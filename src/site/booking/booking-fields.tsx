// The fields of the three booking forms.
import type { ReactNode } from "react";
import type { TreatmentOption } from "~/domain/clinic";
import { Choice, ChoiceGroup, SelectField, TreatmentOptions } from "~/ui/field";
import { useLayout } from "~/ui/layout";
import { OrangeSlice } from "~/ui/orange-slice";
import { BranchField, NoteField, SlotField, UrgentField, WindowField } from "./appointment-fields";
import { DateField } from "./date-field";
import { EmailField, NameField, PhoneField } from "./person-fields";
import type { RequestForm } from "./use-request-form";

function Part({
  step,
  of,
  heading,
  children,
}: {
  step: number;
  of: number;
  heading: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={`grid grid-cols-1 gap-5 ${step > 1 ? "mt-2 border-line border-t pt-8" : ""}`}>
      <h2 className="flex items-center gap-3 text-h3">
        <OrangeSlice step={step} of={of} className="size-8" />
        {heading}
      </h2>
      {children}
    </div>
  );
}

function TreatmentChoices({ many, options }: { many: boolean; options: TreatmentOption[] }): ReactNode {
  const { fields } = useLayout().words;
  const name = many ? "treatments" : "treatment";
  return (
    <ChoiceGroup name={name} label={many ? fields.treatments : fields.treatment}>
      <div className="grid gap-2 sm:grid-cols-2">
        {options.map(({ id, label }) => (
          <Choice key={id} type={many ? "checkbox" : "radio"} name={name} value={id} label={label} />
        ))}
      </div>
    </ChoiceGroup>
  );
}

export function ExactFields({ state }: { state: RequestForm }): ReactNode {
  const { fields, booking } = useLayout().words;
  return (
    <>
      <Part step={1} of={2} heading={booking.aboutYou}>
        <NameField name="fullName" label={fields.fullName} />
        <PhoneField name="phone" label={fields.phone} hint={fields.phoneHint} reformat />
        <EmailField />
      </Part>
      <Part step={2} of={2} heading={booking.visit}>
        <BranchField />
        <DateField state={state} />
        <SlotField state={state} />
        <SelectField name="treatmentType" label={fields.treatment}>
          <option value="">{fields.chooseTreatment}</option>
          <TreatmentOptions groups={state.setup.treatments.exact} />
        </SelectField>
        <NoteField />
      </Part>
    </>
  );
}

export function FamilyFields({ state }: { state: RequestForm }): ReactNode {
  const { fields, booking } = useLayout().words;
  return (
    <>
      <Part step={1} of={3} heading={booking.booker}>
        <NameField name="bookingPersonName" label={fields.yourName} />
        <PhoneField name="bookingPersonPhone" label={fields.yourPhone} hint={fields.phoneHint} />
        <EmailField />
      </Part>
      <Part step={2} of={3} heading={booking.patient}>
        <NameField name="patientName" label={fields.patientName} someoneElse />
        <PhoneField name="patientPhone" label={fields.patientPhone} hint={fields.patientPhoneHint} someoneElse />
      </Part>
      <Part step={3} of={3} heading={booking.visit}>
        <BranchField />
        <DateField state={state} />
        <WindowField state={state} />
        <TreatmentChoices many options={state.setup.treatments.family} />
        <UrgentField label={fields.patientUrgent} />
        <NoteField />
      </Part>
    </>
  );
}

export function QuickFields({ state }: { state: RequestForm }): ReactNode {
  const { fields, booking } = useLayout().words;
  return (
    <>
      <Part step={1} of={2} heading={booking.aboutYou}>
        <NameField name="name" label={fields.fullName} />
        <PhoneField name="phone" label={fields.phone} hint={fields.phoneHint} />
        <EmailField />
      </Part>
      <Part step={2} of={2} heading={booking.visit}>
        <TreatmentChoices many={false} options={state.setup.treatments.quick} />
        <BranchField />
        <WindowField state={state} />
        <UrgentField label={fields.urgent} />
        <NoteField />
      </Part>
    </>
  );
}
