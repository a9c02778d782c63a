import { group } from "~/content/fields/kinds";
import { listing, opening, passage } from "./sections";

export const gallery = group({ ...listing, ...opening, invitation: passage, closing: passage });
