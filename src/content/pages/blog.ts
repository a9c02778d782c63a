import { group, text } from "~/content/fields/kinds";

export const blog = group({ title: text, description: text, heading: text, intro: text });
