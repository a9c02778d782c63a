// What the sample says that is true of one clinic only. It is known by its words, so that it is found in any folder.
import { parse } from "yaml";
import type { Language } from "~/domain/language";
import CLAIMS from "./claims.yaml?raw";

export interface ClaimText extends Partial<Record<Language, string>> {
  /** The file's key, without its city. */
  file: string;
  /** A whole value, or in Markdown a piece of one line. */
  is: string;
  /** Without this, the words are left out. `mr` and `hi` translate it. */
  instead?: string;
}

export interface Claim {
  id: string;
  /** To the owner. */
  says: string;
  services?: string[];
  options?: string[];
  articles?: string[];
  offersPage?: string;
  /** Values of its page. Once the owner has changed any, the page is her own. */
  while?: string[];
  /** It holds by itself while these treatments are on. */
  offered?: string[];
  texts?: ClaimText[];
}

/** One that is off the site until the owner keeps or rewrites it. */
export interface WaitingClaim extends Pick<Claim, "id" | "says"> {
  files: string[];
}

let claims: Claim[] | undefined;

/** Read on first use, as the sample site itself never needs it. */
export function sampleClaims(): Claim[] {
  claims ??= Object.entries<Omit<Claim, "id">>(parse(CLAIMS, { schema: "failsafe" })).map(([id, one]) => ({
    id,
    ...one,
  }));
  return claims;
}
