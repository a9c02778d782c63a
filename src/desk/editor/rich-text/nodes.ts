// What Tiptap's own nodes lack: a clinic's fact, a named picture, and the spacing of a list.

import { Extension, Node } from "@tiptap/core";
import type { Option } from "~/desk/editor/model";

/** A placeholder such as {clinic.phone}, shown by its label and edited only as a whole. */
export function factNode(facts: Option[]): Node {
  return Node.create({
    name: "fact",
    group: "inline",
    inline: true,
    atom: true,
    addAttributes: () => ({ value: { rendered: false, parseHTML: (chip) => chip.getAttribute("data-fact") } }),
    parseHTML: () => [{ tag: "span[data-fact]" }],
    renderHTML: ({ node: { attrs } }) => [
      "span",
      { "data-fact": attrs.value },
      facts.find(({ value }) => value === attrs.value)?.label ?? attrs.value,
    ],
    renderText: ({ node }) => node.attrs.value,
  });
}

/** Only the editor's own pictures are read from HTML. Any other is a file that the site does not have. */
export function pictureNode(pictureUrl: (name: string) => string): Node {
  return Node.create({
    name: "picture",
    group: "inline",
    inline: true,
    draggable: true,
    addAttributes: () => ({
      name: { rendered: false, parseHTML: (image) => image.getAttribute("data-picture") },
      alt: { default: "", parseHTML: (image) => image.getAttribute("alt") },
      title: { default: null, parseHTML: (image) => image.getAttribute("title") },
    }),
    parseHTML: () => [{ tag: "img[data-picture]" }],
    renderHTML: ({ node: { attrs }, HTMLAttributes }) => [
      "img",
      { ...HTMLAttributes, "data-picture": attrs.name, src: pictureUrl(attrs.name) },
    ],
  });
}

/** A list with blank lines between its items is shown with wider gaps, so an edit must keep them. */
export const listSpacing: Extension = Extension.create({
  name: "listSpacing",
  addGlobalAttributes: () => [
    { types: ["bulletList", "orderedList"], attributes: { loose: { default: false, rendered: false } } },
  ],
});
