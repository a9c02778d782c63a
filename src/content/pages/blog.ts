import { group } from "~/content/fields/kinds";
import { listing, opening } from "./sections";

export const blog = group({ ...listing, ...opening });
