import { about } from "./about";
import { clinics } from "./clinics";
import { gallery } from "./gallery";
import { home } from "./home";
import { legal } from "./legal";
import { offers } from "./offers";

/** Each page's file under content/pages/, without ".yaml" or ".md", and what it holds. */
export const PAGE_SCHEMAS = { home, about, clinics, gallery, offers, privacy: legal, terms: legal };
