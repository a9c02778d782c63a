// Decides what of the folder this clinic's site shows: which claims are withheld, what is off, and at which address.
import * as v from "valibot";
import { yesNo } from "~/content/fields/kinds";
import { namesIn, peek } from "~/content/fields/shape";
import { collapsed } from "~/content/fingerprint";
import type { ContentFile } from "~/content/folder/file";
import { addressPart } from "~/content/folder/names";
import { SAMPLE_CITY, slugInCity, withoutCity } from "~/content/sample/city";
import { type Claim, sampleClaims, type WaitingClaim } from "~/content/sample/claims";
import { SAMPLE, sampleParts } from "~/content/sample/identity";
import { SAMPLE_FEES, SAMPLE_SERVICES } from "~/content/sample/services";
import type { ClinicFile } from "~/content/schemas/clinic";
import { articlePath, paths, servicePath } from "~/domain/paths";
import { slugOf } from "~/domain/slug";
import type { EnglishFiles } from "./english-files";

/** These follow from the clinic's facts, so the owner is not asked. */
const AUTOMATIC: string[] = ["nagpur", "several-branches", "several-dentists"];

/** Then the article that quotes them can speak of prices. */
function hasOwnRootCanalPrices(fees: unknown): boolean {
  const treatments = peek(fees, "treatments");
  const samples = sampleClaims().flatMap(({ texts = [] }) =>
    texts.filter(({ file }) => file === "fees").map(({ is }) => is),
  );
  const prices = SAMPLE_FEES.map((id) => peek(treatments instanceof Map && treatments.get(id), "price")).filter(
    Boolean,
  );
  return prices.length > 0 && prices.every((price) => !samples.includes(collapsed(`${price}`)));
}

function isSwitchedOff(file: ContentFile<unknown> | null): boolean {
  const offered = v.safeParse(yesNo, peek(file?.data, "offered"));
  return offered.success && !offered.output;
}

function textsIn(data: unknown): string[] {
  return typeof data === "string" ? [collapsed(data)] : Object.values(data ?? {}).flatMap(textsIn);
}

export class Adaptation {
  readonly city: string;
  readonly withheld: Claim[];
  /** For each address that a link may name: where it is on this site, or null while it is off. */
  readonly addresses = new Map<string, string | null>();
  readonly optionsOff = new Set<string>();
  private readonly found = new Map<Claim, Set<string>>();

  /** Without the clinic's facts, nothing is withheld. */
  constructor(files: EnglishFiles, facts: ClinicFile | null, kept: string[]) {
    this.city = addressPart(facts?.city ?? "") || SAMPLE_CITY;
    this.withheld = facts ? this.claimsToWithhold(files, facts, kept) : [];
    this.placeServices(files.services);
    for (const slug of files.articles.keys()) {
      const isOff = this.isClaimed(`articles/${slug}`, ({ articles }) => this.lists(articles, slug));
      this.place(articlePath, slug, isOff, files.articles);
    }
    if (facts?.show.offers && this.isClaimed("pages/offers", ({ offersPage }) => Boolean(offersPage)))
      this.addresses.set(paths.offers, null);
  }

  noteFound(claim: Claim, file: string): void {
    this.found.getOrInsert(claim, new Set()).add(file);
  }

  /** Call once every file has been read. */
  waiting(): WaitingClaim[] {
    return this.withheld.flatMap((claim) => {
      const files = [...(this.found.get(claim) ?? [])];
      return files.length > 0 && !AUTOMATIC.includes(claim.id) && !claim.offered
        ? [{ id: claim.id, says: claim.says, files }]
        : [];
    });
  }

  /** The files that are shown, by the slug of their address. */
  shown<File>(pathOf: (slug: string) => string, files: Map<string, File>): Map<string, File> {
    return new Map(
      [...files].flatMap(([slug, file]): [string, File][] => {
        const address = this.addresses.get(pathOf(slug));
        return address ? [[address.slice(pathOf("").length), file]] : [];
      }),
    );
  }

  private claimsToWithhold(files: EnglishFiles, facts: ClinicFile, kept: string[]): Claim[] {
    const isReal = sampleParts(facts).length === 0;
    const team = files.team?.data instanceof Map ? [...files.team.data.values()] : [];
    const holds: Record<string, boolean> = {
      nagpur: this.city === SAMPLE_CITY,
      "several-branches": facts.branches.size > 1,
      "several-dentists": namesIn(files.team?.data).length > 1,
    };
    const on = new Map(
      [...files.services]
        .filter(([, file]) => !isSwitchedOff(file))
        .map(([slug, file]) => [withoutCity(slug, this.city), file]),
    );
    if (!isReal && Object.values(holds).every(Boolean) && Object.keys(SAMPLE_SERVICES).every((name) => on.has(name)))
      return [];
    for (const claim of sampleClaims()) {
      if (claim.offered) holds[claim.id] = claim.offered.every((name) => on.has(name));
      const page = claim.offersPage ? files.pages.get("offers") : on.get(claim.services?.[0] ?? "");
      const values = page ? textsIn(page.data) : null;
      if (values && claim.while?.some((value) => !values.includes(value))) holds[claim.id] = true;
    }
    if (facts.founded !== SAMPLE.founded) holds.founded = true;
    if (hasOwnRootCanalPrices(files.fees?.data)) holds["root-canal-prices"] = true;

    const isWithheld = ({ id }: Claim): boolean => !(holds[id] ?? (!isReal || kept.includes(id)));
    const texts = sampleClaims().flatMap((claim) => (isWithheld(claim) ? (claim.texts ?? []) : []));
    const namesOff = texts.filter(({ file, instead }) => file === "team" && !instead).map(({ is }) => is);
    holds["several-dentists"] = team.filter((one) => !namesOff.includes(collapsed(`${peek(one, "name")}`))).length > 1;
    return sampleClaims().filter(isWithheld);
  }

  private lists(slugs: string[] | undefined, slug: string): boolean {
    return slugs?.some((one) => withoutCity(one, this.city) === withoutCity(slug, this.city)) ?? false;
  }

  private isClaimed(file: string, covers: (claim: Claim) => boolean): boolean {
    const claims = this.withheld.filter(covers);
    for (const claim of claims) this.noteFound(claim, file);
    return claims.length > 0;
  }

  private place(pathOf: (slug: string) => string, slug: string, isOff: boolean, all: Map<string, unknown>): void {
    const inCity = slugInCity(slug, this.city);
    const own = all.has(inCity) ? slug : inCity;
    for (const name of [slug, own]) this.addresses.set(pathOf(name), isOff ? null : pathOf(own));
  }

  private placeServices(services: Map<string, ContentFile<unknown> | null>): void {
    const optionsOn = new Set<string>();
    for (const [slug, file] of services) {
      const isOff =
        isSwitchedOff(file) || this.isClaimed(`services/${slug}`, (claim) => this.lists(claim.services, slug));
      this.place(servicePath, slug, isOff, services);
      // The short list's option may be a catch-all, such as a check-up, so it goes only with a sample treatment.
      const named = slugOf(`${peek(peek(file?.data, "preselect"), "exact") ?? ""}`);
      const options = SAMPLE_SERVICES[withoutCity(slug, this.city)] ?? [named];
      for (const id of options) (isOff ? this.optionsOff : optionsOn).add(id);
    }
    for (const [name, options] of Object.entries(SAMPLE_SERVICES)) {
      const sampleSlug = `${name}-in-${SAMPLE_CITY}`;
      if (services.has(sampleSlug)) continue;
      const renamed = [...services.keys()].find((slug) => withoutCity(slug, this.city) === name);
      this.addresses.set(servicePath(sampleSlug), (renamed && this.addresses.get(servicePath(renamed))) || null);
      if (!renamed) for (const id of options) this.optionsOff.add(id);
    }
    for (const id of optionsOn) this.optionsOff.delete(id);
    for (const claim of this.withheld) {
      for (const id of claim.options ?? []) this.optionsOff.add(id);
      if (claim.options) this.noteFound(claim, "booking");
    }
  }
}
