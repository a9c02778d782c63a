import { type ReactNode, use, useState } from "react";
import type { TreatmentGroup } from "~/domain/clinic";
import { LIMITS } from "~/domain/request";
import { useHydrated } from "~/ui/browser-state";
import { FieldContext, fieldId, TreatmentOptions } from "~/ui/field";

/** The rest of a family, who are booked back to back on the same phone. */
export function OtherPeople({ treatments, onChange }: { treatments: TreatmentGroup[]; onChange(): void }): ReactNode {
  const { values, errors } = use(FieldContext);
  const [rows, setRows] = useState([...(values.otherTreatment ?? []).keys()]);
  const isHydrated = useHydrated();
  const update = (next: number[]): void => {
    setRows(next);
    onChange();
  };
  return (
    <div id={fieldId("otherName")} className="grid grid-cols-1 gap-3">
      {rows.map((row, index) => (
        <fieldset key={row} className="grid grid-cols-1 gap-2 rounded-field bg-mint p-3">
          <legend className="sr-only">Person {index + 2}</legend>
          <input
            name="otherName"
            aria-label="Name"
            placeholder="Name"
            defaultValue={values.otherName?.[row]}
            autoCapitalize="words"
            className="input"
          />
          <select
            name="otherTreatment"
            aria-label="Treatment"
            defaultValue={values.otherTreatment?.[row]}
            className="input"
          >
            <option value="">Treatment not known yet</option>
            <TreatmentOptions groups={treatments} />
          </select>
          <button
            type="button"
            onClick={() => update(rows.filter((one) => one !== row))}
            className="link tap justify-self-end text-small"
          >
            Remove
          </button>
        </fieldset>
      ))}
      {errors.otherName && <p className="font-semibold text-error text-label">{errors.otherName}</p>}
      {isHydrated && rows.length < LIMITS.companions && (
        <button
          type="button"
          onClick={() => update([...rows, Math.max(LIMITS.companions, ...rows) + 1])}
          className="button button-small button-quiet justify-self-start"
        >
          Add another person
        </button>
      )}
    </div>
  );
}
