import type { InferOutput } from "valibot";
import { addressPart } from "~/content/folder/names";
import { ownProfiles, sampleParts } from "~/content/sample/identity";
import type { ClinicFile } from "~/content/schemas/clinic";
import type { serviceFile } from "~/content/schemas/service";
import type { Entry, GettingHere, Service } from "~/content/site";
import type { Clinic } from "~/domain/clinic";
import type { Language } from "~/domain/language";
import { mayBeMobile } from "~/domain/phone";

/** Maps are searched, and the sample is recognised, by the English file whatever the language. */
export function toClinic(
  file: ClinicFile,
  english: ClinicFile,
  slotMinutes: number,
  offerClosingTime: boolean = false,
): Clinic {
  const { name, blurb, city, founded, phone, email, contactAddress, social, listingUrl, emailRequired } = file;
  const isSample = sampleParts(english).length > 0;
  return {
    ...{ name, blurb, city, founded, phone, email, contactAddress, listingUrl, emailRequired, slotMinutes },
    whatsapp: file.whatsapp ?? (mayBeMobile(phone) ? phone : null),
    offerClosingTime,
    isSample,
    social: isSample ? social : ownProfiles(social),
    officeHours: file.officeHours,
    closures: [...file.closures.values()],
    branches: [...file.branches].map(([id, { name, address, hours, map }]) => ({
      ...{ id, name, address, hours },
      mapQuery: map ?? english.branches.get(id)?.address ?? address,
    })),
  };
}

export function toGettingHere({ branches }: ClinicFile): Record<string, GettingHere> {
  return Object.fromEntries(
    [...branches].map(([id, { phone, landmark, parking, access, doorPicture }]) => [
      id,
      { phone, landmark, parking, access, doorPicture },
    ]),
  );
}

export function toService(slug: string, language: Language, file: InferOutput<typeof serviceFile>): Service {
  const { preselect, page, picture } = file;
  return {
    ...file,
    slug,
    language,
    preselect: { exact: preselect.exact ?? "", quick: preselect.quick ?? "" },
    // Labels point at parts of a drawing, and would mislabel a photo put in its place.
    page: page && { ...page, labels: picture?.kind === "drawing" ? page.labels : [] },
  };
}

export function toEntries<Fields>(entries: Map<string, Fields> | null | undefined): Entry<Fields>[] {
  return [...(entries ?? [])].map(([id, fields]) => ({ ...fields, id, slug: addressPart(id), language: "en" }));
}
