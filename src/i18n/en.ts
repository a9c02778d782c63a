import * as blog from "./en/blog";
import * as care from "./en/care";
import * as facts from "./en/facts";
import * as forms from "./en/forms";
import * as pages from "./en/pages";
import * as shell from "./en/shell";
import * as visit from "./en/visit";

/** The English catalogue sets the shape that every other language must fill. */
export const words = { ...shell, ...forms, ...pages, ...care, ...blog, ...visit, ...facts };

export type Words = typeof words;
