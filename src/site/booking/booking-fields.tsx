// The fields of the three booking forms.

import type { ReactNode } from "react";
import type { TreatmentOption } from "~/domain/clinic";
import { TREATMENT_FIELD } from "~/domain/forms";
import type { BookingForm } from "~/domain/request";
import { addedOptions, optionByName } from "~/domain/treatment-options";
import { Choice, ChoiceGroup, SelectField, TreatmentOptions } from "~/ui/field";
import { useLayout } from "~/ui/layout";
import { OrangeSlice } from "~/ui/orange-motifs";
import { BranchField, DentistField, NoteField, UrgentField, WindowField } from "./appointment-fields";
import { CompanionFields } from "./companion-fields";
import { EmailField, NameField, PhoneField } from "./person-fields";
import type { RequestForm } from "./use-request-form";
import { WhenFields } from "./when-fields";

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

/** They go after the list, as a browser puts choices back by their position. */
function addedTreatments({ setup, start }: RequestForm, form: BookingForm): TreatmentOption[] {
  // The one that the patient came for stays on offer after she has chosen another.
  const cameFor = optionByName(setup.treatments, form, start.service?.[0] ?? "");
  return addedOptions(setup.treatments, form, [cameFor?.id ?? "", ...(start[TREATMENT_FIELD[form]] ?? [])]);
}

function TreatmentChoices({ form, state }: { form: "family" | "quick"; state: RequestForm }): ReactNode {
  const { fields } = useLayout().words;
  const many = form === "family";
  const name = TREATMENT_FIELD[form];
  const options = [...state.setup.treatments[form], ...addedTreatments(state, form)];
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
        <EmailField state={state} />
      </Part>
      <Part step={2} of={2} heading={booking.visit}>
        <WhenFields form="exact" state={state}>
          <SelectField name="treatmentType" label={fields.treatment}>
            <option value="">{fields.chooseTreatment}</option>
            <TreatmentOptions groups={state.setup.treatments.exact} />
            {addedTreatments(state, "exact").map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </SelectField>
        </WhenFields>
        {/* This form asks about pain through its list, but a tick made on another form must not be lost. */}
        {state.start.urgent?.[0] && <UrgentField label={fields.urgent} />}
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
        <EmailField state={state} />
      </Part>
      <Part step={2} of={3} heading={booking.patient}>
        <NameField name="patientName" label={fields.patientName} someoneElse />
        <PhoneField name="patientPhone" label={fields.patientPhone} hint={fields.patientPhoneHint} someoneElse />
      </Part>
      <Part step={3} of={3} heading={booking.visit}>
        <WhenFields form="family" state={state}>
          <TreatmentChoices form="family" state={state} />
          <CompanionFields treatments={state.setup.treatments.family} />
        </WhenFields>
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
        <EmailField state={state} />
      </Part>
      <Part step={2} of={2} heading={booking.visit}>
        <TreatmentChoices form="quick" state={state} />
        <BranchField />
        <DentistField state={state} />
        <WindowField state={state} />
        <UrgentField label={fields.urgent} />
        <NoteField />
      </Part>
    </>
  );
}
