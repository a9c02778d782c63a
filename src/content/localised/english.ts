import type { Scope } from "~/content/fields/scope";
import { treatmentLists } from "~/content/schemas/booking";
import type { ClinicFile } from "~/content/schemas/clinic";
import type { FeesFile } from "~/content/schemas/fees";
import type { LocalisedContent, OwnPage } from "~/content/site";
import type { IsoDate } from "~/domain/time";
import { arrangeArticles, toArticle } from "./articles";
import { toClinic, toEntries, toGettingHere, toService } from "./convert";
import { publishingDay } from "./destinations";
import { toDiaryRules } from "./diary-rules";
import type { EnglishFiles } from "./english-files";
import { toFees } from "./fees";
import { substituteBooking } from "./substitutes";

/** The scope for a file, which for a dated article may first show later than today. */
export type ScopeFor = (shownOn?: IsoDate) => Scope;

/** Checks every English file. One that cannot be read is left out. Null without the facts. */
export function readEnglish(
  files: EnglishFiles,
  facts: ClinicFile | null,
  fees: FeesFile,
  scopeFor: ScopeFor,
): LocalisedContent | null {
  const scope = scopeFor();
  const booking = files.booking?.read(scope) ?? substituteBooking(files.booking?.data);
  const team = toEntries(files.team?.read(scope));
  const reviews = toEntries(files.reviews?.read(scope));
  const gallery = toEntries(files.gallery?.read(scope));
  const pages = Object.fromEntries([...files.pages].map(([name, file]) => [name, file?.read(scope)]));
  const services = [...files.services].flatMap(([slug, file]) => {
    const service = file?.read(scope);
    return service ? [toService(slug, "en", service)] : [];
  });
  const articles = [...files.articles].flatMap(([slug, file]) => {
    const day = publishingDay(file?.data);
    const article = day === "draft" ? null : file?.read(scopeFor(day));
    return article ? [toArticle(slug, "en", article, facts?.name ?? "")] : [];
  });
  const ownPages = [...files.ownPages].flatMap(([slug, file]): OwnPage[] => {
    const page = file?.read(scope);
    return page ? [{ ...page, path: `/${slug}`, language: "en" }] : [];
  });
  if (!facts) return null;

  const clinic = toClinic(facts, facts, booking.slotMinutes, booking.offerClosingTime);
  return {
    language: "en",
    clinic,
    treatments: treatmentLists(booking, services),
    diary: toDiaryRules(facts, team, booking),
    services: services.sort((a, b) => a.order - b.order),
    articles: arrangeArticles(articles),
    team,
    reviews: reviews.filter(({ sample }) => facts.show.testimonials && (clinic.isSample || !sample)),
    gallery,
    claims: { ...facts.claims, since: facts.founded, rating: facts.show.ratings ? facts.claims.rating : null },
    fees: toFees(fees, "en"),
    gettingHere: toGettingHere(facts),
    ownPages,
    reasons: facts.reasons,
    pages,
  };
}
