import { group } from "~/content/fields/kinds";
import { illustratedPoints, listing, opening, passage } from "./sections";

export const clinics = group({ ...listing, ...opening, hours: passage, bring: illustratedPoints, closing: passage });
