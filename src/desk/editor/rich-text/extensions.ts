// The editor holds only what the site's Markdown can say.

import { type Editor, Extension, type Extensions, wrappingInputRule } from "@tiptap/core";
import { Table, TableCell, TableRow } from "@tiptap/extension-table";
import { StarterKit } from "@tiptap/starter-kit";
import type { Option } from "~/desk/editor/model";
import { isLinkTarget } from "./link-target";
import { factNode, listSpacing, pictureNode } from "./nodes";

const TYPED_LISTS = "typedLists";

/** Tiptap's other shortcuts would turn a typed * _ or # into formatting. */
export const ENABLED_RULES = { enableInputRules: [TYPED_LISTS], enablePasteRules: ["link"] };

const typedLists = Extension.create({
  name: TYPED_LISTS,
  addInputRules() {
    const { schema } = this.editor;
    return Object.entries({ bulletList: /^[-•] $/, orderedList: /^1\. $/ }).flatMap(([name, find]) => {
      const type = schema.nodes[name];
      return type ? [wrappingInputRule({ find, type })] : [];
    });
  },
});

/** A cell is one line, so Enter moves on. */
function leaveCell(editor: Editor): boolean {
  return (
    editor.isActive("table") && (editor.commands.goToNextCell() || editor.chain().addRowAfter().goToNextCell().run())
  );
}

const table = Table.extend({
  addKeyboardShortcuts() {
    return {
      ...this.parent?.(),
      // Tiptap adds a row at the last cell, so a keyboard could never leave.
      Tab: ({ editor }) => editor.commands.goToNextCell(),
      Enter: ({ editor }) => leaveCell(editor),
      "Shift-Enter": ({ editor }) => leaveCell(editor),
    };
  },
});

export function extensionsFor(facts: Option[], pictureUrl: (name: string) => string): Extensions {
  return [
    StarterKit.configure({
      underline: false,
      link: {
        openOnClick: false,
        autolink: false,
        defaultProtocol: "https",
        isAllowedUri: (address) => isLinkTarget(address),
        shouldAutoLink: (address) => /^(https?:\/\/|www\.)/i.test(address),
      },
    }),
    table,
    // In Markdown the first row is always the header, so it needs no cell of its own kind.
    TableRow.extend({ content: "tableCell*" }),
    TableCell.extend({ content: "paragraph" }),
    factNode(facts),
    pictureNode(pictureUrl),
    listSpacing,
    typedLists,
  ];
}
