// Where a request came from: the page that led to its form, and the campaign that its link named.
import type { AppointmentDetails } from "./appointment";
import type { TreatmentLists } from "./clinic";
import { type CallReason, isCheckUp } from "./follow-up";
import { splitLanguage } from "./language";
import { FORM_AT, paths, withQuery } from "./paths";
import { slugOf } from "./slug";

export interface Source {
  /** Without its language. Empty for none. */
  page: string;
  campaign: string;
}

export const NO_SOURCE: Source = { page: "", campaign: "" };

const LONGEST_CAMPAIGN = 60;
export const PRIVATE_PAGES = /^\/(visit\/|desk(\/|$)|(appointment-)?thank-you$)/;

/** Google marks a paid click by itself. The click's own number is never kept. */
function campaignIn(query: URLSearchParams): string {
  const named = query.get("utm_campaign") || query.get("utm_source") || (query.has("gclid") ? "google-ads" : "");
  return [...slugOf(named)].slice(0, LONGEST_CAMPAIGN).join("");
}

/** The offers page keeps the credit once it has been seen, as it is where an advertisement leads. */
export function sourceAfter(earlier: Source, { pathname, searchParams }: URL): Source {
  const { path } = splitLanguage(pathname);
  const keepsPage = earlier.page === paths.offers || path in FORM_AT || PRIVATE_PAGES.test(path);
  return { page: keepsPage ? earlier.page : path, campaign: campaignIn(searchParams) || earlier.campaign };
}

/** A form posts it in its address, apart from the answers. */
export function sourceQuery({ page, campaign }: Source): Record<string, string> {
  return { from: page, utm_campaign: campaign };
}

export function sourceIn(query: URLSearchParams, otherwise: Source = NO_SOURCE): Source {
  return { page: query.get("from") || otherwise.page, campaign: campaignIn(query) || otherwise.campaign };
}

/** The form that a recall or a call leads to, with its treatment and branch chosen. */
export function callBackPath(
  reason: Exclude<CallReason, "earlier">,
  visit: AppointmentDetails | null,
  { quick, exact }: TreatmentLists,
): string {
  const offered = [...quick, ...exact.flatMap(({ options }) => options)];
  const checkUp = offered.find(({ id }) => isCheckUp(id));
  const treatment = reason === "recall" ? checkUp?.id : visit?.treatments[0];
  return withQuery(paths.quickForm, { treatment, branch: visit?.branch, utm_campaign: reason });
}
