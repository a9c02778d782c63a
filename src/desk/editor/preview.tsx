import { type ReactNode, useState } from "react";
import { FullScreenDialog } from "./dialog";

const SHORTEST_MATCH = 4;
const LONGEST_MATCH = 40;

/** Scrolls to the first words or picture that match, and outlines that. False if there is none. */
function pointAt(page: Document, words: string): boolean {
  const [piece = ""] = words.split(/\{[^}]*\}|\n/).sort((a, b) => b.length - a.length);
  const wanted = piece
    .trim()
    .slice(0, LONGEST_MATCH)
    .replace(/^.*\/(.*)\.svg$/, "/$1-");
  const says = (element: Element): boolean =>
    [element.textContent, element.getAttribute("alt"), element.getAttribute("src")].some((text) =>
      text?.includes(wanted),
    );
  const holders = [...page.querySelectorAll<HTMLElement>("main *, footer *")].filter(says);
  const found = holders.find((one) => !holders.some((inner) => inner !== one && one.contains(inner)));
  if (!found || wanted.length < SHORTEST_MATCH) return false;
  found.closest("details")?.setAttribute("open", "");
  Object.assign(found.style, { outline: "4px dashed var(--color-oxide)", outlineOffset: "-4px" });
  found.scrollIntoView({ block: "center" });
  return true;
}

interface Props {
  html: string;
  find: string;
  onClose(): void;
  action?: ReactNode;
}

export function Preview({ html, find, onClose, action }: Props): ReactNode {
  const [isUnseen, setUnseen] = useState(false);
  function prepare(page: Document | null): void {
    // The frame runs no script and sends no form. A link would lead out of the preview.
    page?.addEventListener("click", (event) => (event.target as Element).closest("a") && event.preventDefault());
    if (page && find) setUnseen(!pointAt(page, find));
  }
  return (
    <FullScreenDialog title="Preview" closeLabel="Back" onClose={onClose} action={action}>
      {isUnseen && !action && (
        <p className="bg-sky px-4 py-2 text-small">Visitors do not see this on the page. It is for search engines.</p>
      )}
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
