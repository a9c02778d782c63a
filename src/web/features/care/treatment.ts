import type { Service, ServicePage } from "~/content/site";

/** What a treatment page needs of its service. */
export type Treatment = Pick<Service, "slug" | "category" | "ownForm" | "picture">;
export type TreatmentCopy = Omit<ServicePage, "description">;
