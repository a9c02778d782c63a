import { ArrowDown01Icon } from "@hugeicons/core-free-icons";
import type { Editor } from "@tiptap/core";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import type { Option } from "~/desk/editor/model";
import { Icon } from "~/ui/icon";
import { linkTargetOf } from "./link-target";
import { Panel } from "./panel";

/** Links that follow the clinic's details when those change. */
const CONTACT_LINKS = [
  { fact: "{clinic.phone}", value: "tel:{clinic.phone}", label: "Call the clinic" },
  { fact: "{clinic.email}", value: "mailto:{clinic.email}", label: "E-mail the clinic" },
];

export function LinkPanel({
  editor,
  pages,
  facts,
  onClose,
}: {
  editor: Editor;
  pages: Option[];
  facts: Option[];
  onClose(): void;
}): ReactNode {
  const id = useId();
  const places = [...pages, ...CONTACT_LINKS.filter(({ fact }) => facts.some(({ value }) => value === fact))];
  const existing: string = editor.getAttributes("link").href ?? "";
  const isListed = places.some(({ value }) => value === existing);
  const [picked, setPicked] = useState(isListed ? existing : "");
  const [typed, setTyped] = useState(isListed ? "" : existing);
  const [error, setError] = useState("");

  function apply(): void {
    const href = picked || linkTargetOf(typed);
    if (!href) {
      setError(typed.trim() ? "Enter an address such as www.example.com" : "Choose a page, or enter a web address");
      return;
    }
    const chain = editor.chain().focus();
    if (existing || !editor.state.selection.empty) {
      chain.extendMarkRange("link").setMark("link", { href }).run();
      editor.commands.setTextSelection(editor.state.selection.to);
    } else {
      const text = places.find(({ value }) => value === picked)?.label ?? typed.trim();
      chain.insertContent({ type: "text", text, marks: [{ type: "link", attrs: { href } }] }).run();
    }
    onClose();
  }

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    // It would send the page's form.
    event.preventDefault();
    apply();
  }

  return (
    <Panel title={existing ? "Change this link" : "Add a link"} onClose={onClose}>
      <div>
        <label htmlFor={`${id}-page`} className="field-label">
          A page of your site
        </label>
        <div className="relative">
          <select
            id={`${id}-page`}
            value={picked}
            onChange={({ target }) => {
              setPicked(target.value);
              setTyped("");
              setError("");
            }}
            onKeyDown={applyOnEnter}
            className="input appearance-none pr-11"
          >
            <option value="">Choose a page</option>
            {places.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
          <Icon of={ArrowDown01Icon} className="pointer-events-none absolute top-4 right-4" />
        </div>
      </div>
      <div>
        <label htmlFor={`${id}-address`} className="field-label">
          Or a web address
        </label>
        <input
          id={`${id}-address`}
          type="text"
          inputMode="url"
          enterKeyHint="done"
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          value={typed}
          aria-invalid={error ? true : undefined}
          aria-describedby={error ? `${id}-error` : undefined}
          onChange={({ target }) => {
            setTyped(target.value);
            setPicked("");
          }}
          onKeyDown={applyOnEnter}
          className="input"
        />
        {error && (
          <p id={`${id}-error`} role="alert" className="mt-2 font-semibold text-error text-label">
            {error}
          </p>
        )}
      </div>
      <div className="flex flex-wrap gap-2">
        <button type="button" onClick={apply} className="button button-small">
          {existing ? "Change link" : "Add link"}
        </button>
        {existing && (
          <button
            type="button"
            onClick={() => {
              editor.chain().focus().unsetLink().run();
              onClose();
            }}
            className="button button-small button-quiet"
          >
            Remove link
          </button>
        )}
      </div>
    </Panel>
  );
}
