import type { Editor } from "@tiptap/core";
import { useEditorState } from "@tiptap/react";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { Icon } from "~/ui/icon";
import { isAvailable, type PanelName, TOOLS } from "./tools";

/** One stop for Tab. The arrow keys move within it. */
export function Toolbar({
  editor,
  label,
  panel,
  onPanel,
}: {
  editor: Editor;
  label: string;
  panel: PanelName | null;
  onPanel(name: PanelName | null): void;
}): ReactNode {
  const [current, setCurrent] = useState(0);
  const states = useEditorState({
    editor,
    selector: () => TOOLS.map((tool) => ({ active: tool.isActive?.(editor), available: isAvailable(tool, editor) })),
  });

  function move(event: KeyboardEvent<HTMLElement>): void {
    const steps: Record<string, number> = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 };
    const next = steps[event.key];
    if (next === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[(next + TOOLS.length) % TOOLS.length]?.focus();
  }

  return (
    <div
      role="toolbar"
      aria-label={`Formatting for ${label}`}
      onKeyDown={move}
      className="grid grid-cols-[repeat(auto-fit,minmax(2.75rem,1fr))] py-0.5 sm:max-md:grid-cols-7"
    >
      {TOOLS.map(({ label, icon, action }, index) => {
        const { active, available } = states[index] ?? {};
        const opensPanel = typeof action === "string";
        return (
          <button
            key={label}
            type="button"
            aria-pressed={opensPanel ? undefined : active}
            aria-expanded={opensPanel ? panel === action : undefined}
            aria-disabled={!available}
            tabIndex={index === current ? 0 : -1}
            onFocus={() => setCurrent(index)}
            // The text keeps its selection, and a phone its keyboard.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => {
              onPanel(opensPanel && panel !== action ? action : null);
              if (!opensPanel && available) action(editor.chain().focus()).run();
            }}
            className={`grid min-h-12 content-center justify-items-center rounded-lg text-[0.6875rem] leading-snug tracking-tight -outline-offset-2 aria-disabled:opacity-40 ${
              active || panel === action ? "bg-leaf text-paper outline-sun forced-colors:border-2" : "hover:bg-mint"
            }`}
          >
            <Icon of={icon} />
            {label}
          </button>
        );
      })}
    </div>
  );
}
