import type { Language } from "~/domain/language";
import { mailWords as en, type MailWords } from "./en";

export const mailCatalogues: Record<Language, MailWords> = { en, mr: en, hi: en };
