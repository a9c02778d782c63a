// The shape of a loaded content folder. Types only, so that pages can name them.
import type { Clinic, Picture, ServiceCategory, TreatmentLists } from "~/domain/clinic";
import type { Language } from "~/domain/language";

export interface Service {
  slug: string;
  name: string;
  summary: string;
  /** The language of the name and summary: English until they are translated. */
  language: Language;
  category: ServiceCategory;
  picture: Picture | null;
  preselect: { exact: string; quick: string };
  ownForm: boolean;
}

/** The content in one language. */
export interface Edition {
  language: Language;
  clinic: Clinic;
  treatments: TreatmentLists;
  services: Service[];
}

export interface Site {
  /** English, and each other language that is switched on. */
  editions: { en: Edition } & Partial<Record<Language, Edition>>;
  switches: { testimonials: boolean; ratings: boolean; offers: boolean };
}
