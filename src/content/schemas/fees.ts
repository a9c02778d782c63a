import * as v from "valibot";
import { type Field, field } from "~/content/fields/define";
import { hinted, itemsCalled, labelled } from "~/content/fields/describe";
import { group, idOf, list, named, optional, price, text } from "~/content/fields/kinds";
import { quoted } from "~/content/problem";
import { singleLine } from "~/domain/parse";

/** In rupees. `most` is null for a starting price. */
export interface PriceRange {
  least: number;
  most: number | null;
}

const STARTING = /^(from|starting( at| from)?) +|( *\+| +onwards)$/i;

export const priceRange: Field<PriceRange> = field("price-range", (typed, refuse) => {
  const line = singleLine(typed);
  if (/^free$/i.test(line)) return { least: 0, most: 0 };
  const parts = line.replace(STARTING, "").split(/ to |(?<!\/) *\p{Pd} */iu);
  const [least, most = least, ...more] = parts.map((part) => v.parse(v.fallback(price, Number.NaN), part));
  if (least !== undefined && most !== undefined && least <= most && more.length === 0)
    return { least, most: STARTING.test(line) && parts.length === 1 ? null : most };
  const fix = 'Write "₹500", "₹2,500 to ₹7,000" with the lower first, "from ₹500" or "free".';
  return refuse({ message: `${quoted(line)} is not a price.`, fix });
});

const HOW_TO_PRICE = "Such as 500, 2500 to 7000, from 500, or free.";

export const feesFile = group({
  consultation: labelled("Consultation fee", optional(priceRange), HOW_TO_PRICE),
  treatments: itemsCalled(
    "fee",
    named(
      group({
        name: text,
        price: hinted(optional(priceRange), `${HOW_TO_PRICE} Without one, the line is not shown.`),
        note: hinted(optional(text), "What the price covers."),
        services: labelled("Treatment pages", list(idOf("service"), 0), "It shows on these too."),
      }),
      0,
    ),
  ),
  waysToPay: itemsCalled("way to pay", list(text, 0)),
});

export type FeesFile = v.InferOutput<typeof feesFile>;
