import type { Route } from "~/server/page";
import { aboutPage } from "./about";
import { articlePages } from "./articles";
import { blogPages } from "./blog";
import { clinicsPage } from "./clinics";
import { emergencyPage } from "./emergency";
import { formPages } from "./forms";
import { galleryPages } from "./gallery";
import { homePage } from "./home";
import { legalPages } from "./legal";
import { offersPage } from "./offers";
import { servicesPage } from "./services";
import { sitemapPage } from "./sitemap";
import { treatmentPages } from "./treatments";
import { unavailablePages } from "./unavailable";

export const ROUTES: Route[] = [
  homePage,
  aboutPage,
  clinicsPage,
  galleryPages,
  servicesPage,
  treatmentPages,
  emergencyPage,
  blogPages,
  articlePages,
  sitemapPage,
  offersPage,
  legalPages,
  formPages,
  unavailablePages,
];
