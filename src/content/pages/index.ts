import { home } from "./home";

/** Each page's file under content/pages/, without ".yaml" or ".md", and what it holds. */
export const PAGE_SCHEMAS = { home };
