import type { ServiceCategory } from "~/domain/clinic";

/** Each category's place on the Services page. The filter in styles/care.css names these too. */
export const CATEGORY_ANCHORS: Record<ServiceCategory, string> = {
  "pain-relief": "pain-relief",
  preventive: "preventive-care",
  cosmetic: "cosmetic-dentistry",
  restorative: "restorative-dentistry",
  pediatric: "pediatric-dentistry",
  general: "general-dentistry",
};

export const GUIDE_ANCHOR = "symptoms";
