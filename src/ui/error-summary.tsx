import { type MouseEvent, type ReactNode, use, useEffect, useRef } from "react";
import { FieldContext, fieldId } from "./field";
import { focusOnArrival } from "./focus";
import { useLayout } from "./layout";

/** Scrolls to the label, not the control, so the question stays in view above a phone's keyboard. */
function goToField(event: MouseEvent, name: string): void {
  const field = document.getElementById(fieldId(name))?.closest("[data-field]");
  if (!field) return;
  event.preventDefault();
  field.scrollIntoView();
  field.querySelector<HTMLElement>("input:enabled, select, textarea")?.focus({ preventScroll: true });
}

export function ErrorSummary(): ReactNode {
  const { words } = useLayout();
  const { errors } = use(FieldContext);
  const box = useRef<HTMLDivElement>(null);
  const servedErrors = useRef(errors);
  const entries = Object.entries(errors);

  useEffect(() => {
    const { errorPrefix } = words.sending;
    const plainTitle = document.title.replace(errorPrefix, "");
    if (Object.keys(errors).length > 0) document.title = errorPrefix + plainTitle;
    // Scripts that arrive late must not pull a patient out of the field they are correcting.
    if (errors !== servedErrors.current) focusOnArrival(box.current);
    return () => {
      document.title = plainTitle;
    };
  }, [errors, words]);

  if (entries.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noAutofocus: without scripts, this is what brings the errors into view
    <div ref={box} role="alert" tabIndex={-1} autoFocus className="rounded-card border-2 border-error bg-error-bg p-5">
      <h2 className="text-h4">{words.sending.summary}</h2>
      <ul className="mt-1">
        {entries.map(([name, message]) => (
          <li key={name}>
            <a
              href={`#${fieldId(name)}`}
              onClick={(event) => goToField(event, name)}
              className="link tap py-1.5 text-error text-label"
            >
              {message}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
