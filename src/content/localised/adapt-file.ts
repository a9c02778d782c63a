// Applies an Adaptation to one file's data, before it is read into its types.

import { infoOf, isGroup, peek, type Schema, shapeOf } from "~/content/fields/shape";
import { collapsed } from "~/content/fingerprint";
import { markedAsEnglish } from "~/content/folder/overlay";
import { withCityPlaceholder, withoutCity } from "~/content/sample/city";
import type { Claim, ClaimText } from "~/content/sample/claims";
import type { FieldInfo } from "~/domain/field-description";
import { type Language, splitLanguage } from "~/domain/language";
import { servicePath } from "~/domain/paths";
import { slugOf } from "~/domain/slug";
import type { Adaptation } from "./adaptation";

/** A part that cannot be shown. It takes with it whatever cannot do without it. */
const GONE: unique symbol = Symbol("gone");

/** Claims are listed as the sample words them, with or without its city's placeholder. */
function comparable(text: string): string {
  return text.replaceAll("Nagpur", "{clinic.city}");
}

/** A photo that has taken a drawing's place must not be described as that drawing. */
function withoutDrawingsDescription(group: Record<string, unknown>, english: unknown): Record<string, unknown> {
  const picture = group.picture ?? group.cover;
  if (typeof picture !== "string" || /\.svg\s*$/i.test(picture)) return group;
  const isOfDrawing = (holder: unknown, name: string): boolean => /^\s*Drawing of/.test(`${peek(holder, name)}`);
  const names = ["pictureAlt", "coverAlt", "alt"].filter((name) => isOfDrawing(english, name));
  // A treatment's picture is described inside its page.
  const page = isGroup(group.page) &&
    isOfDrawing(peek(english, "page"), "pictureAlt") && { page: { ...group.page, pictureAlt: "" } };
  return { ...group, ...page, ...Object.fromEntries(names.map((name) => [name, group.caption ?? ""])) };
}

export class FileAdapter {
  private readonly claimed: { claim: Claim; text: ClaimText }[];

  constructor(
    private readonly adaptation: Adaptation,
    private readonly key: string,
    private readonly language: Language,
  ) {
    const file = withoutCity(key, adaptation.city);
    this.claimed = adaptation.withheld.flatMap((claim) =>
      (claim.texts ?? []).filter((text) => text.file === file).map((text) => ({ claim, text })),
    );
  }

  /** `data` is the English, or a translation laid over it. Undefined if the file cannot stand. */
  adapt(schema: Schema, english: unknown, data: unknown): unknown {
    const adapted = this.part(schema, english, data, "");
    return adapted === GONE ? undefined : adapted;
  }

  private part(schema: Schema, english: unknown, data: unknown, name: string): unknown {
    const shape = shapeOf(schema);
    const least = infoOf(schema).min ?? 0;
    if (shape.kind === "value")
      return typeof english === "string" && typeof data === "string" ? this.value(infoOf(schema), english, data) : data;

    if (shape.kind === "list" && Array.isArray(english) && Array.isArray(data)) {
      const items = data.map((item, index) => this.part(shape.item, english[index], item, name));
      const left = items.filter((item) => item !== GONE);
      return left.length < Math.min(least, items.length) ? GONE : left;
    }
    if (shape.kind === "named" && english instanceof Map && data instanceof Map) {
      const areOptions = this.key === "booking" && (name === "family" || name === "options");
      const left = [...data]
        .filter(([id]) => !(areOptions && this.adaptation.optionsOff.has(id)))
        .map(([id, entry]) => [id, this.part(shape.item, english.get(id), entry, id)] as const)
        .filter(([, entry]) => entry !== GONE);
      return left.length < Math.min(least, data.size) ? GONE : new Map(left);
    }
    if (shape.kind !== "group" || !isGroup(data)) return data;
    const fields = Object.entries(shape.fields)
      .filter(([field]) => field in data)
      .map(([field, inner]) => ({ field, inner, value: this.part(inner, peek(english, field), data[field], field) }));
    if (fields.some(({ inner, value }) => value === GONE && !("default" in infoOf(inner)))) return GONE;
    const left = Object.fromEntries(
      fields.filter(({ value }) => value !== GONE).map(({ field, value }) => [field, value]),
    );
    // A fee, or a review, of treatments that are all off goes with them.
    if (Array.isArray(left.services) && left.services.length === 0 && `${data.services}`) return GONE;
    return withoutDrawingsDescription(left, english);
  }

  private value({ kind, refersTo }: FieldInfo, english: string, data: string): unknown {
    if (kind === "markdown") return this.prose(english, data);
    if (kind === "link") return this.link(data) ?? GONE;
    if (refersTo === "service") return this.link(servicePath(slugOf(data)))?.slice(servicePath("").length) ?? GONE;
    if (refersTo?.endsWith("option") && this.adaptation.optionsOff.has(slugOf(data))) return GONE;

    const found = this.claimed.find(({ text }) => comparable(text.is) === comparable(collapsed(english)));
    if (!found) return withCityPlaceholder(data);
    this.adaptation.noteFound(found.claim, this.key);
    const { instead } = found.text;
    if (!instead) return GONE;
    return this.language === "en" || data === english
      ? instead
      : (found.text[this.language] ?? markedAsEnglish(instead));
  }

  /** Null if its page is off. */
  private link(typed: string): string | null {
    const [, path = "", rest = ""] = /^([^?#]*?)\/?([?#].*)?$/s.exec(typed.trim()) ?? [];
    const [, service] = /[?&]service=([\w-]+)/.exec(rest) ?? [];
    if (service) {
      const page = this.link(servicePath(service));
      return page && typed.replace(service, page.slice(servicePath("").length));
    }
    const address = this.adaptation.addresses.get(splitLanguage(path.toLowerCase()).path);
    return address === undefined ? typed : address && address + rest;
  }

  private prose(english: string, data: string): unknown {
    let text = english.split("\n").map(withCityPlaceholder).join("\n");
    const whole = text;
    for (const { claim, text: piece } of this.claimed) {
      const words = [piece.is, comparable(piece.is)].find((one) => text.includes(one));
      if (!words) continue;
      this.adaptation.noteFound(claim, this.key);
      const isLine = !piece.instead && text.includes(`\n${words}\n`);
      text = text.replace(isLine ? `${words}\n` : words, () => piece.instead ?? "");
    }
    // The claim cannot be found in a translation's own words.
    if (data !== english && text !== whole) return GONE;
    return (data === english ? text : data).replace(
      /\[([^[\]\n]*)\]\((\/[^()\s]*)\)/g,
      (_, words: string, to: string) => {
        const address = this.link(to);
        return address ? `[${words}](${address})` : words;
      },
    );
  }
}
