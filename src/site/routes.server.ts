import { aboutPage } from "./about/route.server";
import { articlePages } from "./blog/articles.server";
import { blogPages } from "./blog/listing.server";
import { formPages } from "./booking/route.server";
import { clinicsPage } from "./clinics/route.server";
import { emergencyPage } from "./emergency/route.server";
import { unavailablePages } from "./errors/route.server";
import { feesPage } from "./fees/route.server";
import { galleryPages } from "./gallery/route.server";
import { homePage } from "./home/route.server";
import { legalPages } from "./legal/route.server";
import { offersPage } from "./offers/route.server";
import { ownPages } from "./own-pages/route.server";
import type { Route } from "./rendering/page.server";
import { sitemapPage } from "./sitemap/route.server";
import { dentistPages } from "./team/route.server";
import { servicesPage, treatmentPages } from "./treatments/route.server";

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
  feesPage,
  dentistPages,
  ownPages,
  legalPages,
  formPages,
  unavailablePages,
];
