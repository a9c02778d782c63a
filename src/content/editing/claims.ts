import { addressPart } from "~/content/folder/names";
import { withoutCity } from "~/content/sample/city";
import type { Claim } from "~/content/sample/claims";
import type { Site } from "~/content/site";
import { fieldsOf, listOf, valuesIn } from "~/domain/form-values";
import type { ContentDraft } from "./draft";

export const DECISIONS = ["keep", "remove", "undecided"] as const;

export function decideClaims(draft: ContentDraft, ids: string[], decision: (typeof DECISIONS)[number]): void {
  draft.update("launch", (launch) => {
    const fields = fieldsOf(launch);
    const listed = (name: string): string[] => [
      ...valuesIn(fields[name]).filter((id) => !ids.includes(id)),
      ...(name === decision ? ids : []),
    ];
    return { fields: { ...fields, keep: listOf(listed("keep")), remove: listOf(listed("remove")) } };
  });
}

/** Whether a claim's own name for a file, which has no city, means this key. */
export function namesFile(site: Site, name: string, key: string): boolean {
  const city = addressPart(site.byLanguage.en.clinic.city);
  return withoutCity(name, city) === withoutCity(key, city);
}

/** The claim that keeps this whole file off the site. */
export function claimHiding(site: Site, key: string): Claim | undefined {
  return site.withheldClaims.find(({ services = [], articles = [], offersPage }) =>
    [
      ...services.map((slug) => `services/${slug}`),
      ...articles.map((slug) => `articles/${slug}`),
      ...(offersPage ? ["pages/offers"] : []),
    ].some((name) => namesFile(site, name, key)),
  );
}
