import { date, group, list, markdown, text } from "~/content/fields";
import { listing } from "./sections";

export const legal = group({ ...listing, updated: date, summary: list(text, 0), body: markdown });
