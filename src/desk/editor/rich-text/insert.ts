// Puts a fact, a picture or a table where it belongs.

import type { Editor } from "@tiptap/core";
import type { PickedPicture } from "~/desk/editor/model";

/** Takes the place of an empty paragraph, and otherwise goes below the block that has the cursor. */
function placeForBlock(editor: Editor): { from: number; to: number } {
  const { $to } = editor.state.selection;
  if ($to.depth === 0) return { from: $to.pos, to: $to.pos };
  const to = $to.after(1);
  return { from: $to.depth === 1 && $to.parent.childCount === 0 ? $to.before(1) : to, to };
}

/** It takes on the formatting of the words around it. */
export function insertFact(editor: Editor, value: string): void {
  editor.view.dispatch(editor.state.tr.replaceSelectionWith(editor.schema.node("fact", { value })));
}

export function insertPicture(editor: Editor, { name, alt }: PickedPicture): void {
  const chain = editor.chain().focus();
  const picture = { type: "picture", attrs: { name, alt } };
  if (editor.isActive("picture")) chain.updateAttributes("picture", picture.attrs).run();
  else
    chain
      .insertContentAt(placeForBlock(editor), [{ type: "paragraph", content: [picture] }, { type: "paragraph" }])
      .run();
}

export function insertTable(editor: Editor): void {
  const place = placeForBlock(editor);
  editor
    .chain()
    .focus()
    .insertContentAt(place, { type: "paragraph" })
    .setTextSelection(place.from + 1)
    .insertTable({ rows: 3, cols: 2, withHeaderRow: false })
    .run();
}
