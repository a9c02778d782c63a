import { Fragment, type ReactNode, use } from "react";
import type { TreatmentOption } from "~/domain/clinic";
import { COMPANION_FIELDS } from "~/domain/form-people";
import { FieldContext, fieldId, SelectField, TextField } from "~/ui/field";
import { useLayout } from "~/ui/layout";

/**
 * Every person's fields are in the page, and a tick box shows them through the styles alone. So they need no scripts,
 * and whatever puts answers back (a refusal, the draft, Back) also puts back which people show.
 */
export function CompanionFields({ treatments }: { treatments: TreatmentOption[] }): ReactNode {
  const { fields } = useLayout().words;
  const { values } = use(FieldContext);
  return (
    <div className="companions">
      {COMPANION_FIELDS.map(({ number, added, name, treatment }) => (
        <Fragment key={number}>
          <input
            type="checkbox"
            id={fieldId(added)}
            name={added}
            value="yes"
            defaultChecked={Boolean(values[added]?.[0])}
          />
          <label htmlFor={fieldId(added)}>{fields.addPerson}</label>
          <fieldset aria-labelledby={`${added}-heading`}>
            <div className="grid grid-cols-1 gap-4 rounded-field bg-mint p-4">
              <p>
                <span id={`${added}-heading`} className="block font-semibold">
                  {fields.person(number)}
                </span>
                <span className="text-small text-soft">{fields.personHint}</span>
              </p>
              <TextField
                name={name}
                label={fields.fullName}
                autoComplete={`section-${added} name`}
                spellCheck={false}
              />
              <SelectField name={treatment} label={fields.treatment}>
                <option value="">{fields.chooseTreatment}</option>
                {treatments.map(({ id, label }) => (
                  <option key={id} value={id}>
                    {label}
                  </option>
                ))}
              </SelectField>
            </div>
          </fieldset>
        </Fragment>
      ))}
    </div>
  );
}
