import type { ReactNode } from "react";
import { FullScreenDialog } from "./dialog";

const SHORTEST_MATCH = 4;
const LONGEST_MATCH = 40;

/** Scrolls to the first place that says these words, and outlines it. */
function pointAt(page: Document, words: string): void {
  const [piece = ""] = words.split(/\{[^}]*\}|\n/).sort((a, b) => b.length - a.length);
  const wanted = piece.trim().slice(0, LONGEST_MATCH);
  const holders = [...page.querySelectorAll("main *, footer *")].filter(({ textContent }) =>
    textContent?.includes(wanted),
  );
  const found = holders.find((one) => !holders.some((inner) => inner !== one && one.contains(inner)));
  if (!found || wanted.length < SHORTEST_MATCH) return;
  found.closest("details")?.setAttribute("open", "");
  found.setAttribute("style", "outline:3px dashed var(--color-orange);outline-offset:4px");
  found.scrollIntoView({ block: "center" });
}

interface Props {
  html: string;
  find: string;
  onClose(): void;
  action?: ReactNode;
}

export function Preview({ html, find, onClose, action }: Props): ReactNode {
  function prepare(page: Document | null): void {
    // The frame runs no script and sends no form. A link would lead out of the preview.
    page?.addEventListener("click", (event) => (event.target as Element).closest("a") && event.preventDefault());
    if (page) pointAt(page, find);
  }
  return (
    <FullScreenDialog title="Preview" closeLabel="Back" onClose={onClose} action={action}>
      <iframe
        title="The page, before it is saved"
        sandbox="allow-same-origin"
        srcDoc={html}
        onLoad={({ currentTarget }) => prepare(currentTarget.contentDocument)}
        className="min-h-0 w-full flex-auto"
      />
    </FullScreenDialog>
  );
}
