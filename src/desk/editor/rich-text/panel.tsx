// What opens under the toolbar. It lies inside the page's form, so it has no form of its own and names no field.
import { type ReactNode, useEffect, useRef } from "react";

export function Panel({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus({ preventScroll: true }), []);
  return (
    <section
      ref={panel}
      aria-label={title}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
      // Its controls are not answers, so the form must not count them as changes.
      onChange={(event) => event.stopPropagation()}
      onInput={(event) => event.stopPropagation()}
      className="absolute inset-x-0 top-full grid max-h-[calc(var(--visible-height,100vh)-12rem)] gap-3 overflow-y-auto rounded-b-field border border-line-strong bg-white px-3 pb-4 shadow-float"
    >
      <div className="-mb-2 flex items-center justify-between gap-3">
        <b className="font-semibold text-label">{title}</b>
        <button type="button" onClick={onClose} className="link tap px-1">
          Close
        </button>
      </div>
      {children}
    </section>
  );
}

export interface Choice {
  label: string;
  run(): void;
}

export function Choices({ choices }: { choices: Choice[] }): ReactNode {
  return (
    <div className="flex flex-wrap gap-2">
      {choices.map(({ label, run }) => (
        <button key={label} type="button" onClick={run} className="button button-small button-quiet">
          {label}
        </button>
      ))}
    </div>
  );
}
