import type { Language } from "~/domain/language";
import { type ChatWords, chatWords as chatEn } from "./chat-en";
import { mailWords as en, type MailWords } from "./en";

export const mailCatalogues: Record<Language, MailWords> = { en, mr: en, hi: en };

export const chatCatalogues: Record<Language, ChatWords> = { en: chatEn, mr: chatEn, hi: chatEn };
