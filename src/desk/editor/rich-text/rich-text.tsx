// Edits Markdown as formatted text. Import it dynamically, so that only its own screen pays for Tiptap.
import { getSchema } from "@tiptap/core";
import type { EditorProps } from "@tiptap/pm/view";
import { EditorContent, useEditor } from "@tiptap/react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import type { Option, PickedPicture } from "~/desk/editor/model";
import { Controls } from "./controls";
import { ENABLED_RULES, extensionsFor } from "./extensions";
import { openMarkdown } from "./markdown-document";
import { pasteHandlers } from "./paste";

interface Props {
  id: string;
  label: string;
  lang: string;
  invalid: boolean;
  /** Markdown. Read once, at mount. */
  value: string;
  /** Only after the person has changed something. */
  onChange(markdown: string): void;
  /** Addresses of the site's pages, for links. */
  pages: Option[];
  /** Placeholders, such as "{clinic.phone}". */
  facts: Option[];
  /** `name` goes into the Markdown, as in ![alt](photos/door.jpg). */
  pickPicture(): Promise<PickedPicture | null>;
  /** Where the editor can load a picture that the Markdown names. */
  pictureUrl(name: string): string;
}

const PICTURES_LEFT_OUT = "A picture cannot be pasted. Add it with the Picture button.";

/** Keeps the cursor clear of the toolbar above, and of the desk's bar below. */
const CURSOR_MARGIN = { top: 160, bottom: 96, left: 8, right: 8 };

export default function RichText(props: Props): ReactNode {
  const { id, label, lang, invalid, value, onChange, pages, facts, pickPicture } = props;
  const [notice, setNotice] = useState("");
  const reported = useRef(value);
  // A picture that was uploaded a moment ago may be known only to the newest function.
  const pictureUrl = useRef(props.pictureUrl);
  pictureUrl.current = props.pictureUrl;

  const [{ extensions, content, save }] = useState(() => {
    const extensions = extensionsFor(facts, (name) => pictureUrl.current(name));
    const { doc, save } = openMarkdown(value, getSchema(extensions), facts);
    return { extensions, content: doc.toJSON(), save };
  });

  const editorProps = useMemo<EditorProps>(
    () => ({
      // After the paste's own change, which clears the notice.
      ...pasteHandlers(() => queueMicrotask(() => setNotice(PICTURES_LEFT_OUT))),
      scrollMargin: CURSOR_MARGIN,
      scrollThreshold: CURSOR_MARGIN,
      attributes: {
        id,
        lang,
        role: "textbox",
        "aria-label": label,
        "aria-multiline": "true",
        "aria-invalid": String(invalid),
        class: "prose rich-text",
      },
    }),
    [id, label, lang, invalid],
  );

  const editor = useEditor({
    ...ENABLED_RULES,
    extensions,
    content,
    editorProps,
    immediatelyRender: true,
    onUpdate({ editor }) {
      const markdown = save(editor.state.doc);
      if (markdown === reported.current) return;
      reported.current = markdown;
      setNotice("");
      onChange(markdown);
    },
  });

  return (
    <div className={`rounded-field bg-white ${invalid ? "border-2 border-error" : "border border-line-strong"}`}>
      <Controls editor={editor} label={label} pages={pages} facts={facts} pickPicture={pickPicture} notice={notice} />
      <EditorContent editor={editor} />
    </div>
  );
}
