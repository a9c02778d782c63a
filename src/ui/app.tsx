import { type ReactNode, useMemo } from "react";
import { createFormats } from "~/domain/formats";
import type { Words } from "~/i18n/en";
import { wordsFor } from "~/i18n/for-clinic";
import { BrowserState } from "./browser-state";
import { LayoutContext, type LayoutData } from "./layout";

/** The element that holds a page, and the one that holds its data. */
export const ROOT_ID = "root";
export const DATA_ID = "page-data";

export interface PageData {
  /** The page component's file, such as "src/site/home/home.page.tsx". */
  module: string;
  props: object;
  layout: LayoutData;
}

/** The root of every page, on the server and in the browser. */
export function App({ layout, words, children }: { layout: LayoutData; words: Words; children: ReactNode }): ReactNode {
  const localised = useMemo(
    () => ({ ...layout, words: wordsFor(layout.clinic, words), format: createFormats(layout.calendar) }),
    [layout, words],
  );
  return (
    <LayoutContext value={localised}>
      <BrowserState>{children}</BrowserState>
    </LayoutContext>
  );
}
