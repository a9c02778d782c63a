export const LANGUAGES = ["en", "mr", "hi"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language's name for itself, so that a reader can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", mr: "मराठी", hi: "हिंदी" };

/** English keeps the bare address; other languages sit under /mr and /hi. */
export function pathIn(language: Language, path: string): string {
  return language === "en" ? path : `/${language}${path.replace(/^\/(?=$|[?#])/, "")}`;
}

export function splitLanguage(fullPath: string): { language: Language; path: string } {
  const language = LANGUAGES.find((one) => one !== "en" && `${fullPath}/`.startsWith(`/${one}/`));
  return language ? { language, path: fullPath.slice(language.length + 1) || "/" } : { language: "en", path: fullPath };
}
