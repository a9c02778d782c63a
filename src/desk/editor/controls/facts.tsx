// Fields that are stated once, in English: numbers, dates, choices and links.
import { type ComponentProps, type ReactNode, useState } from "react";
import type { Choices, Option } from "~/desk/editor/model";
import type { FieldDescription, ValueKind } from "~/domain/field-description";
import { leafOf, listOf, valuesIn } from "~/domain/form-values";
import { LANGUAGE_NAMES, type Language } from "~/domain/language";
import { type FieldProps, useForm } from "./form-context";
import { ControlGroup, FieldProblem, Hint, LabelText, Select, useControl } from "./labelled";

const INPUTS: Partial<Record<FieldDescription["kind"] & ValueKind, ComponentProps<"input">>> = {
  date: { type: "date" },
  phone: { type: "tel" },
  email: { inputMode: "email", autoCapitalize: "none" },
  "web-address": { inputMode: "url", autoCapitalize: "none" },
  number: { inputMode: "decimal" },
  price: { inputMode: "numeric" },
};
const ELSEWHERE = "elsewhere";

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function optionsOf({ choices: own, refersTo }: FieldDescription, { references }: Choices): Option[] | undefined {
  const labelOf = (value: string): string =>
    LANGUAGE_NAMES[value as Language] ?? capitalised(value.replaceAll("-", " "));
  return refersTo ? (references[refersTo] ?? []) : own?.map((value) => ({ value, label: labelOf(value) }));
}

function LinkControl({ field, value, path }: FieldProps): ReactNode {
  const { choices, change } = useForm();
  const control = useControl(field, path);
  const address = leafOf(value).en;
  const [isTyped, setTyped] = useState(false);
  const isElsewhere = isTyped || (address !== "" && !choices.pages.some((page) => page.value === address));
  const set = (en: string): void => change(path, () => ({ en }));
  const none = field.required ? [] : [{ value: "", label: "None" }];
  return (
    <div className="grid grid-cols-1 gap-2">
      <Select
        {...control}
        value={isElsewhere ? ELSEWHERE : address}
        options={[...none, { value: ELSEWHERE, label: "Another address…" }, ...choices.pages]}
        onChange={(chosen) => {
          setTyped(chosen === ELSEWHERE);
          set(chosen === ELSEWHERE ? "" : chosen);
        }}
      />
      {isElsewhere && (
        <input
          aria-label="Web address"
          {...INPUTS["web-address"]}
          placeholder="https://"
          value={address}
          onChange={({ target }) => {
            setTyped(true);
            set(target.value);
          }}
          className="input"
        />
      )}
    </div>
  );
}

export function FactField(props: FieldProps): ReactNode {
  const { field, value, path } = props;
  const { choices, change } = useForm();
  const control = useControl(field, path);
  const typed = leafOf(value).en;
  const fallback = typeof field.default === "string" ? field.default : "";
  const options = optionsOf(field, choices);
  const set = (en: string): void => change(path, () => ({ en }));
  return (
    <div>
      <label htmlFor={control.id} className="field-label">
        <LabelText field={field} />
      </label>
      <Hint field={field} path={path} />
      {field.kind === "link" ? (
        <LinkControl {...props} />
      ) : options ? (
        <Select
          {...control}
          value={typed || fallback}
          options={field.default === null ? [{ value: "", label: "Left out" }, ...options] : options}
          onChange={set}
        />
      ) : (
        <input
          {...control}
          {...INPUTS[field.kind as ValueKind]}
          value={typed}
          placeholder={field.max === Number(fallback) ? undefined : fallback}
          onChange={({ target }) => set(target.value)}
          className="input"
        />
      )}
      <FieldProblem path={path} />
    </div>
  );
}

export function YesNoField({ field, value, path }: FieldProps): ReactNode {
  const { change } = useForm();
  const { id } = useControl(field, path);
  return (
    <div>
      <label className="choice">
        <input
          id={id}
          type="checkbox"
          checked={(leafOf(value).en || field.default) === "yes"}
          onChange={({ target }) => change(path, () => ({ en: target.checked ? "yes" : "no" }))}
        />
        <span>
          {field.label}
          {field.hint && <span className="mt-0.5 block font-normal text-small text-soft">{field.hint}</span>}
        </span>
      </label>
      <FieldProblem path={path} />
    </div>
  );
}

/** A list whose order means nothing, of things that can all be shown. */
export function isTickList({ kind, item }: FieldDescription): boolean {
  return (
    kind === "list" &&
    (item?.kind === "choice" || item?.refersTo === "service" || item?.refersTo === "exact-time option")
  );
}

export function TickList({ field, value, path }: FieldProps): ReactNode {
  const { choices, change } = useForm();
  const ticked = valuesIn(value);
  const options = (field.item && optionsOf(field.item, choices)) ?? [];
  const unknown = ticked
    .filter((one) => !options.some((option) => option.value === one))
    .map((one) => ({ value: one, label: one }));
  const toggle = (one: string): void =>
    change(path, () => listOf(ticked.includes(one) ? ticked.filter((other) => other !== one) : [...ticked, one]));
  return (
    <ControlGroup field={field} path={path}>
      <div className="grid grid-cols-1 gap-1.5 sm:grid-cols-2">
        {[...options, ...unknown].map((option) => (
          <label key={option.value} className="choice min-h-11 py-1.5">
            <input type="checkbox" checked={ticked.includes(option.value)} onChange={() => toggle(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
      {ticked.map((one, index) => (
        <FieldProblem key={one} path={[...path, index]} />
      ))}
    </ControlGroup>
  );
}
