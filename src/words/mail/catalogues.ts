import type { Language } from "~/domain/language";
import { type ChatWords, chatWords as chatEn } from "./chat-en";
import { chatWords as chatHi } from "./chat-hi";
import { chatWords as chatMr } from "./chat-mr";
import { mailWords as en, type MailWords } from "./en";
import { mailWords as hi } from "./hi";
import { mailWords as mr } from "./mr";

export const mailCatalogues: Record<Language, MailWords> = { en, mr, hi };

export const chatCatalogues: Record<Language, ChatWords> = { en: chatEn, mr: chatMr, hi: chatHi };
