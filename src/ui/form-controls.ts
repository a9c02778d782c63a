import type { FieldValues } from "~/domain/field-values";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function controlsOf(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>("input[name], select[name], textarea[name]")].filter(
    ({ type }) => type !== "hidden",
  );
}

function isTickable(control: Control): control is HTMLInputElement {
  return control.type === "radio" || control.type === "checkbox";
}

/** What a person has entered. Unlike FormData it reads disabled controls, and lists a field that is blank. */
export function readControls(form: HTMLFormElement): FieldValues {
  const values: FieldValues = {};
  for (const control of controlsOf(form)) {
    const isGiven = control.value !== "" && (!isTickable(control) || control.checked);
    values[control.name] = [...(values[control.name] ?? []), ...(isGiven ? [control.value] : [])];
  }
  return values;
}

/** The fields that a person has been in, which boot.ts marks. */
export function readTouched(form: HTMLFormElement): FieldValues {
  const touched = controlsOf(form).flatMap((control) => (control.hasAttribute("data-touched") ? control.name : []));
  return Object.fromEntries(Object.entries(readControls(form)).filter(([name]) => touched.includes(name)));
}

/** Sets the fields that `values` names, and leaves the others. */
export function fillControls(form: HTMLFormElement, values: FieldValues): void {
  for (const control of controlsOf(form)) {
    const given = values[control.name];
    if (!given) continue;
    const [first = ""] = given;
    if (isTickable(control)) control.checked = control.value === first || given.includes(control.value);
    // Setting a value moves the caret of someone who is typing.
    else if (control.value !== first) control.value = first;
  }
}
