import type { Language } from "~/domain/language";
import { useFrame } from "./frame";

/** The lang attribute for an item, which needs one only if it is not in the page's language. */
export function useLangOf({ language }: { language: Language }): Language | undefined {
  return useFrame().language === language ? undefined : language;
}
