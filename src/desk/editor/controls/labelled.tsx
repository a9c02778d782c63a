// What stands around every control: its label, hint and problems.
import { AlertCircleIcon, ArrowDown01Icon } from "@hugeicons/core-free-icons";
import type { ComponentProps, ReactNode } from "react";
import type { Option } from "~/desk/editor/model";
import type { FieldDescription } from "~/domain/field-description";
import type { FormPath } from "~/domain/form-values";
import type { Language } from "~/domain/language";
import { Icon } from "~/ui/icon";
import { controlId, useForm } from "./form-context";

export interface ControlProps {
  id: string;
  "aria-invalid": true | undefined;
  "aria-describedby": string | undefined;
}

function useMessages(path: FormPath, language: Language): string[] {
  const own = useForm().problems.filter(
    (one) => one.path && controlId(one.path, one.language) === controlId(path, language),
  );
  return [...new Set(own.map(({ message }) => message))];
}

export function useControl({ hint }: FieldDescription, path: FormPath, language: Language = "en"): ControlProps {
  const id = controlId(path, language);
  const isInvalid = useMessages(path, language).length > 0;
  const described = [hint && language === "en" && `${id}-hint`, isInvalid && `${id}-problem`].filter(Boolean);
  return { id, "aria-invalid": isInvalid || undefined, "aria-describedby": described.join(" ") || undefined };
}

export function LabelText({ field }: { field: FieldDescription }): ReactNode {
  return (
    <>
      {field.label}
      {field.default === null && <span className="font-normal text-soft"> (optional)</span>}
    </>
  );
}

export function Hint({ field, path }: { field: FieldDescription; path: FormPath }): ReactNode {
  return (
    field.hint && (
      <p id={`${controlId(path)}-hint`} className="-mt-1.5 mb-2 text-small text-soft">
        {field.hint}
      </p>
    )
  );
}

export function FieldProblem({ path, language = "en" }: { path: FormPath; language?: Language }): ReactNode {
  const messages = useMessages(path, language);
  return (
    messages.length > 0 && (
      <p
        id={`${controlId(path, language)}-problem`}
        data-problem={controlId(path, language)}
        className="wrap-anywhere mt-2 flex gap-2 font-semibold text-error text-label"
      >
        <Icon of={AlertCircleIcon} className="mt-0.5" />
        <span>{messages.join(" ")}</span>
      </p>
    )
  );
}

/** For a field that has several controls. */
export function ControlGroup({
  field,
  path,
  children,
}: {
  field: FieldDescription;
  path: FormPath;
  children: ReactNode;
}): ReactNode {
  const { id, "aria-describedby": describedBy } = useControl(field, path);
  return (
    <fieldset id={id} tabIndex={-1} aria-describedby={describedBy}>
      <legend className="field-label">
        <LabelText field={field} />
      </legend>
      <Hint field={field} path={path} />
      {children}
      <FieldProblem path={path} />
    </fieldset>
  );
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return <div className="wrap-anywhere mt-2 rounded-field bg-sky px-3 py-2 text-small">{children}</div>;
}

interface SelectProps extends Omit<ComponentProps<"select">, "onChange"> {
  value: string;
  options: Option[];
  onChange(value: string): void;
}

/** A value that is not among the options is still shown, so that opening a form changes nothing. */
export function Select({ options, value, onChange, ...select }: SelectProps): ReactNode {
  const all = options.some((one) => one.value === value) ? options : [{ value, label: value || "Choose…" }, ...options];
  return (
    <div className="relative min-w-0 flex-1">
      <select
        {...select}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        className="input appearance-none truncate pr-8 pl-3"
      >
        {all.map((one) => (
          <option key={one.value} value={one.value}>
            {one.label}
          </option>
        ))}
      </select>
      <Icon of={ArrowDown01Icon} className="pointer-events-none absolute top-4 right-2.5" />
    </div>
  );
}
