import { about } from "./about";
import { blog } from "./blog";
import { clinics } from "./clinics";
import { emergency } from "./emergency";
import { gallery } from "./gallery";
import { home } from "./home";
import { legal } from "./legal";
import { offers } from "./offers";
import { services } from "./services";

/** Each page's file under content/pages/, without ".yaml" or ".md", and what it holds. */
export const PAGE_SCHEMAS = {
  home,
  about,
  clinics,
  gallery,
  services,
  emergency,
  blog,
  offers,
  privacy: legal,
  terms: legal,
};
