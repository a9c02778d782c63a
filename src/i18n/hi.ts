// The Hindi catalogue is machine-made.
import type { Words } from "./en";
import * as blog from "./hi/blog";
import * as care from "./hi/care";
import * as facts from "./hi/facts";
import * as forms from "./hi/forms";
import * as pages from "./hi/pages";
import * as shell from "./hi/shell";
import * as visit from "./hi/visit";

export const words: Words = { ...shell, ...forms, ...pages, ...care, ...blog, ...visit, ...facts };
