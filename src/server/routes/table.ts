import type { Route } from "~/server/page";
import { aboutPage } from "./about";
import { clinicsPage } from "./clinics";
import { formPages } from "./forms";
import { galleryPages } from "./gallery";
import { homePage } from "./home";
import { legalPages } from "./legal";
import { offersPage } from "./offers";

export const ROUTES: Route[] = [homePage, aboutPage, clinicsPage, galleryPages, offersPage, legalPages, formPages];
