import type { ReactNode } from "react";
import type { TreatmentGroup } from "~/domain/clinic";

/** The long list of treatments, for a SelectField. */
export function TreatmentOptions({ groups }: { groups: TreatmentGroup[] }): ReactNode {
  return groups.map(({ name, options }) => (
    <optgroup key={name} label={name}>
      {options.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </optgroup>
  ));
}
