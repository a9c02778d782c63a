// The Marathi catalogue is machine-made.
import type { Words } from "./en";
import * as blog from "./mr/blog";
import * as care from "./mr/care";
import * as facts from "./mr/facts";
import * as forms from "./mr/forms";
import * as pages from "./mr/pages";
import * as shell from "./mr/shell";
import * as visit from "./mr/visit";

export const words: Words = { ...shell, ...forms, ...pages, ...care, ...blog, ...visit, ...facts };
