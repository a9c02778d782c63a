import type { KeyboardEvent, MouseEvent, ReactNode } from "react";
import type { LibraryPicture } from "~/desk/editor/model";
import { type FormValue, fieldsOf, leafOf } from "~/domain/form-values";
import { type FieldProps, findPicture, useForm } from "./form-context";
import { ControlGroup } from "./labelled";

const KEY_STEPS: Record<string, number[]> = {
  ArrowLeft: [-5, 0],
  ArrowRight: [5, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};

function FocalPoint({ picture: { name, url, focus: saved } }: { picture: LibraryPicture }): ReactNode {
  const { focus, setFocus } = useForm();
  const [x = 50, y = 50] = (focus[name] ?? saved ?? "").split(" ").map(Number.parseFloat);
  const moveTo = (...point: number[]): void =>
    setFocus(name, point.map((one) => `${Math.round(Math.min(100, Math.max(0, one)))}%`).join(" "));

  function onClick({ currentTarget, clientX, clientY, detail }: MouseEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    // Enter and Space click too, but at no place.
    if (detail > 0) moveTo((100 * (clientX - left)) / width, (100 * (clientY - top)) / height);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const [across, down = 0] = KEY_STEPS[event.key] ?? [];
    if (across === undefined) return;
    event.preventDefault();
    moveTo(x + across, y + down);
  }

  return (
    <>
      <button
        type="button"
        aria-label={`Focal point, ${x}% across and ${y}% down. The arrow keys move it.`}
        onClick={onClick}
        onKeyDown={onKeyDown}
        className="relative block cursor-crosshair"
      >
        <img src={url} alt="" className="max-h-64 min-h-11 min-w-11 rounded-field" />
        <span
          style={{ left: `${x}%`, top: `${y}%` }}
          className="absolute -m-4 size-8 rounded-full border-4 border-white shadow-[0_0_0_2px_var(--color-ink)]"
        />
      </button>
      <p className="mt-1.5 text-small text-soft">Tap the part that must stay in view when it is cropped.</p>
    </>
  );
}

/** The old picture's description would be untrue of the new one. */
function withoutDescription(group: FormValue | undefined, pictureField: string): Record<string, FormValue> {
  const descriptions = [`${pictureField}Alt`, "alt"];
  return Object.fromEntries(Object.entries(fieldsOf(group)).filter(([name]) => !descriptions.includes(name)));
}

export function PictureField({ field, value, path }: FieldProps): ReactNode {
  const { choices, change, pickPicture } = useForm();
  const name = leafOf(value).en;
  const picture = findPicture(choices, name || String(field.default ?? ""));
  const own = String(path.at(-1));
  const set = (en: string): void =>
    change(path.slice(0, -1), (group) => ({ fields: { ...withoutDescription(group, own), [own]: { en } } }));
  async function pick(): Promise<void> {
    const picked = await pickPicture();
    if (picked && picked.name !== picture?.name) set(picked.name);
  }

  return (
    <ControlGroup field={field} path={path}>
      {picture?.focus ? (
        <FocalPoint picture={picture} />
      ) : picture ? (
        <img src={picture.url} alt="" className="h-28 rounded-field bg-plaster" />
      ) : (
        name && <p className="wrap-anywhere text-label">{name}</p>
      )}
      <div className="mt-2 flex gap-2">
        <button type="button" onClick={pick} className="button button-small button-quiet">
          {picture ? "Change" : "Choose"} picture
        </button>
        {name && field.default === null && (
          <button type="button" onClick={() => set("")} className="button button-small button-quiet">
            No picture
          </button>
        )}
      </div>
    </ControlGroup>
  );
}
