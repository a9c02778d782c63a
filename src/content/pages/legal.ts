import { date, group, list, markdown, text } from "~/content/fields/kinds";
import { listing } from "./sections";

export const legal = group({ ...listing, updated: date, summary: list(text, 0), body: markdown });
