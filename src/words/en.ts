import * as forms from "./en/forms";
import * as shell from "./en/shell";

/** The English catalogue sets the shape that every other language must fill. */
export const words = { ...shell, ...forms };

export type Words = typeof words;
