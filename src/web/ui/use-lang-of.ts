import type { Language } from "~/domain/language";
import { useLayout } from "./frame";

/** The lang attribute for an item, which needs one only if it is not in the page's language. */
export function useLangOf({ language }: { language: Language }): Language | undefined {
  return useLayout().language === language ? undefined : language;
}
