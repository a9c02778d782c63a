import type { Clinic } from "~/domain/clinic";
import { folded } from "~/domain/slug";

export const SAMPLE = {
  name: "Nagpur Family Dental",
  phone: "+91-0000000000",
  email: "hello@example.com",
  founded: 1986,
} as const;

/** The sample's profiles are at example.com, where no real clinic has one. */
export function ownProfiles({ facebook, instagram }: Clinic["social"]): Clinic["social"] {
  const own = (address: string | null): string | null =>
    address && /(^|\.)example\.com$/.test(new URL(address).hostname) ? null : address;
  return { facebook: own(facebook), instagram: own(instagram) };
}

/** Which parts of the identity are still the sample's. */
export function sampleParts(clinic: Pick<Clinic, "name" | "phone" | "email">): string[] {
  return (["name", "phone", "email"] as const).filter((part) => folded(clinic[part]) === folded(SAMPLE[part]));
}

/** Null while it is the sample's, to which no mail must go. */
export function ownEmail(clinic: Clinic): string | null {
  return sampleParts(clinic).includes("email") ? null : clinic.email;
}
