// A form made from a field's own description, so a field that is added to a schema needs no code here.
import type { ReactNode } from "react";
import type { FieldDescription } from "~/domain/field-description";
import { fieldsOf, type Item, isBlank, itemsOf, leafOf, titleOf } from "~/domain/form-values";
import { capitalised, FactField, isTickList, TickList, YesNoField } from "./facts";
import { type FieldProps, newItemId, useForm, withFactsFilled } from "./form-context";
import { TimeSpanField, WeeklyHoursField } from "./hours";
import { ControlGroup, FieldProblem } from "./labelled";
import { PictureField } from "./picture";
import { Section } from "./section";
import { ClaimNotes, WordsField } from "./words";

const CONTROLS: Partial<Record<FieldDescription["kind"], (props: FieldProps) => ReactNode>> = {
  picture: PictureField,
  "yes-no": YesNoField,
  "weekly-hours": WeeklyHoursField,
  "time-span": TimeSpanField,
};

function useTitle(): (field: FieldDescription, value: FieldProps["value"]) => string {
  const { choices } = useForm();
  return (field, value) => {
    const title = titleOf(field, value);
    const named = Object.values(choices.references)
      .flat()
      .find((option) => option.value === title);
    return named?.label ?? withFactsFilled(choices, title);
  };
}

function ItemButtons({
  path,
  index,
  count,
  least,
  name,
}: {
  path: FieldProps["path"];
  index: number;
  count: number;
  least: number;
  name: string;
}): ReactNode {
  const { change } = useForm();
  const moveTo = (place: number | null): void =>
    change(path, (list) => {
      const items = itemsOf(list).filter((_, other) => other !== index);
      if (place !== null) items.splice(place, 0, itemsOf(list)[index] as Item);
      return { items };
    });
  const button = (label: string, place: number | null, className: string = ""): ReactNode => (
    <button
      type="button"
      aria-label={`${label}: ${name}`}
      onClick={() => moveTo(place)}
      className={`link tap ${className}`}
    >
      {label}
    </button>
  );
  return (
    <div className="flex gap-x-5 text-small">
      {index > 0 && button("Move up", index - 1)}
      {index < count - 1 && button("Move down", index + 1)}
      {count > least && button("Remove", null, "ml-auto text-oxide")}
    </div>
  );
}

/** A list, or entries under ids. */
function Items({ field, value, path }: FieldProps): ReactNode {
  const { change } = useForm();
  const titleFor = useTitle();
  const { item, itemName, min = 0, max = Number.POSITIVE_INFINITY } = field;
  const items = itemsOf(value);
  if (!item) return null;

  function add(): void {
    const id = newItemId();
    change(path, (list) => ({ items: [...itemsOf(list), { id, value: item?.fields ? { fields: {} } : { en: "" } }] }));
  }
  const rows = items.map(({ id, value: inner }, index) => {
    const numbered = `${capitalised(itemName ?? "item")} ${index + 1}`;
    const props = { field: { ...item, label: numbered, hint: undefined }, value: inner, path: [...path, index] };
    const title = titleFor(item, inner) || numbered;
    const buttons = <ItemButtons path={path} index={index} count={items.length} least={min} name={title} />;
    const detail = ["price", "from", "role", "minutes"].map((name) => leafOf(fieldsOf(inner)[name]).en).find(Boolean);
    return item.fields ? (
      <Section
        key={id}
        {...props}
        title={title}
        detail={detail}
        startsOpen={id.startsWith("+") || (items.length === 1 && path.length < 2)}
      >
        <Fields {...props} />
        {buttons}
      </Section>
    ) : (
      <div key={id}>
        <Field {...props} />
        {buttons}
      </div>
    );
  });
  return (
    <>
      <div>{rows}</div>
      {items.length < max && (
        <button type="button" onClick={add} className="button button-small button-quiet mt-3 justify-self-start">
          Add {itemName ? `a ${itemName}` : "another"}
        </button>
      )}
    </>
  );
}

function Field(props: FieldProps): ReactNode {
  const { field, value, path } = props;
  const { change } = useForm();
  const titleFor = useTitle();
  if (field.fields)
    return (
      <Section {...props} title={field.label} detail={titleFor(field, value) || field.hint}>
        <Fields {...props} />
        {field.default === null && !isBlank(value) && (
          <button
            type="button"
            onClick={() => change(path, () => ({ fields: {} }))}
            className="link tap justify-self-end text-oxide text-small"
          >
            Empty this part
          </button>
        )}
      </Section>
    );
  if (isTickList(field)) return <TickList {...props} />;
  if (field.item)
    return (
      <ControlGroup field={field} path={path}>
        <Items {...props} />
      </ControlGroup>
    );
  if (field.translated) return <WordsField {...props} />;
  const Control = CONTROLS[field.kind] ?? FactField;
  return (
    <div>
      <Control {...props} />
      <ClaimNotes {...props} />
    </div>
  );
}

/** All that a group, or a whole file, holds. */
export function Fields(props: FieldProps): ReactNode {
  const { field, value, path } = props;
  if (!field.fields)
    return (
      <div>
        <Items {...props} />
        <FieldProblem path={path} />
      </div>
    );
  const fields = Object.entries(field.fields);
  return fields.map(([name, inner], index) => (
    // Folded groups that follow each other make one list.
    <div key={name} className={inner.fields && fields[index - 1]?.[1].fields ? "-mt-5" : undefined}>
      <Field field={inner} value={fieldsOf(value)[name]} path={[...path, name]} />
    </div>
  ));
}
