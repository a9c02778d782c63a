import { SAMPLE_FEES } from "~/content/sample/services";
import type { FeesFile, PriceRange } from "~/content/schemas/fees";
import type { Fees } from "~/content/site";
import type { Language } from "~/domain/language";
import { rupees } from "~/domain/numbers";
import { locales } from "~/i18n/locales";

export const NO_FEES: FeesFile = { consultation: null, treatments: new Map(), waysToPay: [] };

function priceInWords(price: PriceRange | null, language: Language): string {
  const { range, from, free, ask } = locales[language].words.fees;
  if (!price) return ask;
  if (price.most === null) return from(rupees(price.least));
  if (price.most === 0) return free;
  return price.most === price.least ? rupees(price.least) : range(rupees(price.least), rupees(price.most));
}

/** Null when there is nothing to show. */
export function toFees({ consultation, treatments, waysToPay }: FeesFile, language: Language): Fees | null {
  const priced = [...treatments.values()].flatMap(({ price, ...fee }) =>
    price ? [{ ...fee, price: priceInWords(price, language) }] : [],
  );
  if (!consultation && priced.length + waysToPay.length === 0) return null;
  return { consultation: consultation && priceInWords(consultation, language), treatments: priced, waysToPay };
}

/** {fee.ID} for each of these ids. One with no price asks the reader to ask. */
export function feePlaceholders(fees: FeesFile, ids: string[], language: Language): [string, string][] {
  const priceOf = (id: string): PriceRange | null =>
    id === "consultation" ? fees.consultation : (fees.treatments.get(id)?.price ?? null);
  return ["consultation", ...SAMPLE_FEES, ...ids].map((id) => [`fee.${id}`, priceInWords(priceOf(id), language)]);
}
