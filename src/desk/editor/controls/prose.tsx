import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import type RichText from "~/desk/editor/rich-text/rich-text";
import { findPicture, useForm } from "./form-context";

type Props = Pick<ComponentProps<typeof RichText>, "id" | "label" | "lang" | "invalid" | "value" | "onChange">;

/** The rich-text editor, which is large and so is fetched only here. Without it, `plain` edits the Markdown. */
export function ProseControl({ plain, ...props }: Props & { plain: ReactNode }): ReactNode {
  const { choices, pickPicture, version } = useForm();
  const [editor, setEditor] = useState<{ default: typeof RichText } | "loading" | "failed">("loading");
  useEffect(() => {
    if (!import.meta.env.SSR) import("~/desk/editor/rich-text/rich-text").then(setEditor, () => setEditor("failed"));
  }, []);

  if (editor === "failed") return plain;
  if (editor === "loading") return <div className="input min-h-64 text-soft">Opening the editor…</div>;
  return (
    <editor.default
      key={version}
      {...props}
      pages={choices.pages}
      facts={choices.facts}
      pickPicture={() => pickPicture(true)}
      pictureUrl={(name) => findPicture(choices, name)?.url ?? ""}
    />
  );
}
