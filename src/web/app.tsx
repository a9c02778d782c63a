import { type ReactNode, useEffect, useMemo } from "react";
import { createFormats } from "~/domain/formats";
import type { Words } from "~/words/en";
import { type Frame, SurroundingsContext } from "./ui/frame";

/** The element that holds a page, and the one that holds its data. */
export const ROOT_ID = "root";
export const DATA_ID = "page-data";

export interface PageData {
  /** The page component's file, such as "src/web/pages/home.tsx". */
  module: string;
  props: object;
  frame: Frame;
}

/** The root of every page, on the server and in the browser. */
export function App({ frame, words, children }: { frame: Frame; words: Words; children: ReactNode }): ReactNode {
  const surroundings = useMemo(() => ({ ...frame, words, format: createFormats(frame.calendar) }), [frame, words]);
  useEffect(() => {
    // Tests and the benchmark wait for this.
    document.documentElement.dataset.hydrated = String(Math.round(performance.now()));
  }, []);
  return <SurroundingsContext value={surroundings}>{children}</SurroundingsContext>;
}
