import type { ReactNode } from "react";
import { useLayout } from "./frame";

export function SkipLink(): ReactNode {
  const { words } = useLayout();
  return (
    <a href="#content" className="button button-ink fixed top-2 left-2 z-50 not-focus:-translate-y-20 print:hidden">
      {words.shell.skipToContent}
    </a>
  );
}
