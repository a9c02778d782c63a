// Form controls. They are uncontrolled, so what a patient types before scripts arrive stays put.
// Each key press renders a whole form, so the controls that it has most of are memoised.
import { AlertCircleIcon, ArrowDown01Icon, Tick02Icon } from "@hugeicons/core-free-icons";
import { type ComponentProps, type Context, createContext, memo, type ReactNode, use, useState } from "react";
import type { FieldErrors } from "~/domain/answers";
import type { TreatmentGroup } from "~/domain/clinic";
import type { FieldValues } from "~/domain/field-values";
import { useHydrated } from "./browser-state";
import { Icon } from "./icon";
import { useLayout } from "./layout";

export interface FieldState {
  /** What each field starts with. */
  values: FieldValues;
  errors: FieldErrors;
}

export const FieldContext: Context<FieldState> = createContext<FieldState>({ values: {}, errors: {} });

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  optional?: boolean;
}

export function fieldId(name: string): string {
  return `field-${name}`;
}

function useDescribedBy({ name, hint }: FieldProps): string | undefined {
  const { errors } = use(FieldContext);
  return (
    [hint && `${fieldId(name)}-hint`, errors[name] && `${fieldId(name)}-error`].filter(Boolean).join(" ") || undefined
  );
}

function useControl(
  field: FieldProps,
): ComponentProps<"input"> & ComponentProps<"select"> & ComponentProps<"textarea"> {
  const { values, errors } = use(FieldContext);
  return {
    id: fieldId(field.name),
    name: field.name,
    className: "input",
    defaultValue: values[field.name]?.[0] ?? "",
    "aria-invalid": errors[field.name] ? true : undefined,
    "aria-describedby": useDescribedBy(field),
  };
}

function LabelText({ label, optional }: FieldProps): ReactNode {
  const { words } = useLayout();
  return (
    <>
      {label}
      {optional && <span className="font-normal text-soft"> {words.fields.optional}</span>}
    </>
  );
}

function Hint({ name, hint }: FieldProps): ReactNode {
  return (
    hint && (
      <p id={`${fieldId(name)}-hint`} className="-mt-1.5 mb-2 text-small text-soft">
        {hint}
      </p>
    )
  );
}

function ValidationError({ name }: FieldProps): ReactNode {
  const error = use(FieldContext).errors[name];
  return (
    error && (
      <p id={`${fieldId(name)}-error`} className="mt-2 flex gap-2 font-semibold text-error text-label">
        <Icon of={AlertCircleIcon} className="mt-0.5" />
        <span>{error}</span>
      </p>
    )
  );
}

function Labelled({ field, children }: { field: FieldProps; children: ReactNode }): ReactNode {
  return (
    <div data-field>
      <label htmlFor={fieldId(field.name)} className="field-label">
        <LabelText {...field} />
      </label>
      <Hint {...field} />
      {children}
      <ValidationError {...field} />
    </div>
  );
}

export const TextField = memo(function TextField({
  name,
  label,
  hint,
  optional,
  above,
  ...input
}: FieldProps & { above?: ReactNode } & ComponentProps<"input">): ReactNode {
  const field = { name, label, hint, optional };
  return (
    <Labelled field={field}>
      {above}
      <input type="text" {...useControl(field)} {...input} />
    </Labelled>
  );
});

export function TextArea({
  name,
  label,
  hint,
  optional,
  ...textarea
}: FieldProps & ComponentProps<"textarea">): ReactNode {
  const field = { name, label, hint, optional };
  const control = useControl(field);
  const hydrating = !useHydrated() && !import.meta.env.SSR;
  // Unlike an input, a textarea is put back to its default text by hydration, so what it holds becomes the default.
  const [startsWith] = useState(
    () =>
      (hydrating ? document.querySelector<HTMLTextAreaElement>(`#${control.id}`)?.value : null) ?? control.defaultValue,
  );
  return (
    <Labelled field={field}>
      <textarea rows={3} {...control} defaultValue={startsWith} suppressHydrationWarning {...textarea} />
    </Labelled>
  );
}

export function SelectField({ children, ...field }: FieldProps & { children: ReactNode }): ReactNode {
  return (
    <Labelled field={field}>
      <div className="relative">
        <select {...useControl(field)} className="input appearance-none pr-11">
          {children}
        </select>
        <Icon of={ArrowDown01Icon} className="pointer-events-none absolute top-4 right-4" />
      </div>
    </Labelled>
  );
}

/** Holds the Choices or Chips of one field. */
export function ChoiceGroup({
  children,
  disabled,
  ...field
}: FieldProps & { disabled?: boolean; children: ReactNode }): ReactNode {
  const { errors } = use(FieldContext);
  return (
    <fieldset
      id={fieldId(field.name)}
      data-field
      disabled={disabled}
      aria-describedby={useDescribedBy(field)}
      className={errors[field.name] ? "refused" : undefined}
    >
      <legend className="field-label">
        <LabelText {...field} />
      </legend>
      <Hint {...field} />
      {children}
      <ValidationError {...field} />
    </fieldset>
  );
}

interface ChoiceProps {
  name: string;
  value: string;
  label: ReactNode;
}

function useStartsChecked({ name, value }: ChoiceProps): boolean {
  return (use(FieldContext).values[name] ?? [""]).includes(value);
}

/** A radio or tick box as a card. The one whose value is empty starts chosen. */
export const Choice = memo(function Choice(
  props: ChoiceProps & { type?: "radio" | "checkbox"; detail?: string },
): ReactNode {
  const { name, value, label, detail, type = "radio" } = props;
  return (
    <label className="choice">
      <input type={type} name={name} value={value} defaultChecked={useStartsChecked(props)} />
      <span>
        <span>{label}</span>
        {detail && <span className="mt-0.5 block font-normal text-small text-soft">{detail}</span>}
      </span>
    </label>
  );
});

/** A radio as a pill. */
export const Chip = memo(function Chip(props: ChoiceProps & { hidden?: boolean }): ReactNode {
  return (
    <label className="chip" hidden={props.hidden}>
      <input type="radio" name={props.name} value={props.value} defaultChecked={useStartsChecked(props)} />
      <Icon of={Tick02Icon} />
      <span>{props.label}</span>
    </label>
  );
});

/** The long list of treatments, for a SelectField. */
export const TreatmentOptions = memo(function TreatmentOptions({ groups }: { groups: TreatmentGroup[] }): ReactNode {
  return groups.map(({ name, options }) => (
    <optgroup key={name} label={name}>
      {options.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </optgroup>
  ));
});
