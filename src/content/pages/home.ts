import { group, picture, text } from "~/content/fields";

export const home = group({ title: text, description: text, heading: text, intro: text, picture, pictureAlt: text });
