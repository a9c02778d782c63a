// The toolbar with its panels, which stay in view while a long text scrolls.
import type { Editor } from "@tiptap/core";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Option, PickedPicture } from "~/desk/editor/model";
import { insertFact, insertPicture, insertTable } from "./insert";
import { LinkPanel } from "./link-panel";
import { type Choice, Choices, Panel } from "./panel";
import { Toolbar } from "./toolbar";
import type { PanelName } from "./tools";
import { useVisibleArea } from "./use-visible-area";

export function Controls({
  editor,
  label,
  pages,
  facts,
  pickPicture,
  notice,
}: {
  editor: Editor;
  label: string;
  pages: Option[];
  facts: Option[];
  pickPicture(): Promise<PickedPicture | null>;
  notice: string;
}): ReactNode {
  const [panel, setPanel] = useState<PanelName | null>(null);
  const bar = useRef<HTMLDivElement>(null);
  useVisibleArea(bar);

  // A panel is about the place where it was opened.
  useEffect(() => {
    const dismiss = (): void => setPanel(null);
    editor.on("focus", dismiss);
    return () => void editor.off("focus", dismiss);
  }, [editor]);

  function close(): void {
    setPanel(null);
    editor.commands.focus();
  }

  async function choosePicture(): Promise<void> {
    setPanel(null);
    const picture = await pickPicture();
    if (editor.isDestroyed) return;
    if (picture) insertPicture(editor, picture);
    else editor.commands.focus();
  }

  function open(name: PanelName | null): void {
    if (name === "picture" && !editor.isActive("picture")) void choosePicture();
    else if (name === "table" && !editor.isActive("table")) insertTable(editor);
    else if (name) setPanel(name);
    else if (panel) close();
  }

  function choice(label: string, change: () => void): Choice {
    return {
      label,
      run() {
        change();
        close();
      },
    };
  }

  return (
    <div
      ref={bar}
      className="sticky top-[var(--visible-top,0px)] z-10 rounded-t-field border-line border-b bg-paper px-0.5"
    >
      <Toolbar editor={editor} label={label} panel={panel} onPanel={open} />
      <div role="status">{notice && <p className="mb-0.5 rounded-lg bg-sky px-3 py-2 text-small">{notice}</p>}</div>
      {panel === "link" && <LinkPanel editor={editor} pages={pages} facts={facts} onClose={close} />}
      {panel === "fact" && (
        <Panel title="Insert a fact" onClose={close}>
          <p className="text-small text-soft">The site shows its current value, so it never goes out of date.</p>
          <Choices choices={facts.map(({ value, label }) => choice(label, () => insertFact(editor, value)))} />
        </Panel>
      )}
      {panel === "picture" && (
        <Panel title="This picture" onClose={close}>
          <Choices
            choices={[
              { label: "Change picture", run: choosePicture },
              choice("Remove picture", () => editor.commands.deleteSelection()),
            ]}
          />
        </Panel>
      )}
      {panel === "table" && (
        <Panel title="This table" onClose={close}>
          <Choices
            choices={[
              choice("Add row", () => editor.commands.addRowAfter()),
              choice("Add column", () => editor.commands.addColumnAfter()),
              choice("Remove row", () => editor.commands.deleteRow()),
              choice("Remove column", () => editor.commands.deleteColumn()),
              choice("Remove table", () => editor.commands.deleteTable()),
            ]}
          />
        </Panel>
      )}
    </div>
  );
}
