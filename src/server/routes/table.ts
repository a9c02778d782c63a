import type { Route } from "~/server/page";
import { formPages } from "./forms";
import { homePage } from "./home";

export const ROUTES: Route[] = [homePage, formPages];
