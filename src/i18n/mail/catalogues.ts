import type { Language } from "~/domain/language";
import { type ChatWords, chatWords as chatEn, mailWords as en, type MailWords } from "./en";
import { chatWords as chatHi, mailWords as hi } from "./hi";
import { chatWords as chatMr, mailWords as mr } from "./mr";

export const mailCatalogues: Record<Language, MailWords> = { en, mr, hi };

export const chatCatalogues: Record<Language, ChatWords> = { en: chatEn, mr: chatMr, hi: chatHi };
