// Chooses how to read what is pasted, and puts it in.
import { Fragment, type Node, DOMParser as NodeParser, Slice } from "@tiptap/pm/model";
import { isInTable } from "@tiptap/pm/tables";
import type { EditorProps, EditorView } from "@tiptap/pm/view";
import { cleanHtml } from "./pasted-html";
import { htmlFromText, isCopiedChat } from "./pasted-text";

const isFromEditor = (html: string): boolean => html.includes("data-pm-slice");

/** Some apps give HTML that is only their plain text in a wrapper. */
const isFormatted = (html: string): boolean => /<(p|h\d|li|table|b|strong|i|em|a)[\s>]|font-(weight|style)/i.test(html);

/** Word for the web makes a list of each item. */
function withListsJoined(content: Fragment): Fragment {
  const blocks: Node[] = [];
  for (const node of content.content) {
    const last = blocks.at(-1);
    const continues =
      last?.type === node.type &&
      (node.type.name === "bulletList" || node.attrs.start === last.attrs.start + last.childCount);
    if (continues) blocks.splice(-1, 1, last.copy(last.content.append(node.content)));
    else blocks.push(node);
  }
  return Fragment.from(blocks);
}

/** A paragraph at either end joins the one that it is pasted into. Any other block stays what it is. */
function sliceOf(view: EditorView, html: string, text: string): Slice {
  const { schema, selection } = view.state;
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const content = withListsJoined(NodeParser.fromSchema(schema).parse(body).content);
  const isOpen = (node: Node | null): number => Number(node?.type.name === "paragraph");
  if (content.childCount === 1 && isOpen(content.firstChild)) {
    // A few words keep the spaces around them.
    const spaceIf = (pattern: RegExp): Node[] => (pattern.test(text) ? [schema.text(" ")] : []);
    return new Slice(Fragment.from([...spaceIf(/^ /), ...content.child(0).children, ...spaceIf(/\S $/)]), 0, 0);
  }
  const isInList = selection.$from.depth > 1 && selection.$from.node(-1).type.name === "listItem";
  if (isInList) return Slice.maxOpen(content, false);
  return new Slice(content, isOpen(content.firstChild), isOpen(content.lastChild));
}

/** Several blocks would split a table in two. */
function onOneLine(view: EditorView, slice: Slice): Slice {
  const nodes: Node[] = [];
  slice.content.descendants((node) => {
    const isBreak = node.isTextblock || node.type.name === "hardBreak";
    if (isBreak && nodes.length > 0) nodes.push(view.state.schema.text(" "));
    if (!isBreak && node.isInline) nodes.push(node);
  });
  return new Slice(Fragment.from(nodes), 0, 0);
}

function insert(view: EditorView, slice: Slice): boolean {
  const fitted = isInTable(view.state) ? onOneLine(view, slice) : slice;
  // A paste of nothing must not delete the selection.
  if (fitted.size > 0)
    view.dispatch(view.state.tr.replaceSelection(fitted).scrollIntoView().setMeta("uiEvent", "paste"));
  return true;
}

export function pasteHandlers(onPicturesLeftOut: () => void): EditorProps {
  return {
    transformPastedHTML: (html) => (isFromEditor(html) ? html : cleanHtml(html)),

    handlePaste(view, { clipboardData }, parsed) {
      const html = clipboardData?.getData("text/html") ?? "";
      const text = clipboardData?.getData("text/plain") ?? "";
      const inTable = isInTable(view.state);
      // Word adds a picture of the copied text as a file.
      const isOnlyFiles = !html && !text && Boolean(clipboardData?.files.length);
      if (isOnlyFiles || (!isFromEditor(html) && /<img\s/i.test(html))) onPicturesLeftOut();

      // Tiptap fills cells from a table, and makes the selected words a link to an address.
      if (inTable && /^table/.test(parsed.content.firstChild?.type.name ?? "") && parsed.content.childCount === 1)
        return false;
      if (!view.state.selection.empty && /^https?:\/\/\S+$/.test(text)) return false;
      if (isFromEditor(html)) return inTable && insert(view, parsed);

      const usesHtml = text ? isFormatted(html) && !isCopiedChat(text) : Boolean(html);
      return insert(view, sliceOf(view, usesHtml ? cleanHtml(html) : htmlFromText(text), text));
    },

    handleDOMEvents: {
      // An Android keyboard's clipboard types its text in one piece, with no paste event.
      beforeinput(view, event) {
        const text = event.inputType === "insertText" && event.cancelable ? (event.data ?? "") : "";
        if (!/\S\s+\S/.test(text) || !(/[\n*_~]/.test(text) || isCopiedChat(text))) return false;
        event.preventDefault();
        return insert(view, sliceOf(view, htmlFromText(text), text));
      },
    },
  };
}
