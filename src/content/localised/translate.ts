import { isGroup, namesIn, peek } from "~/content/fields/shape";
import type { ContentFiles } from "~/content/folder/content-files";
import type { ContentFile } from "~/content/folder/file";
import type { TranslationSources } from "~/content/folder/translation-sources";
import type { Problem } from "~/content/problem";
import { treatmentLists } from "~/content/schemas/booking";
import type { ClinicFile } from "~/content/schemas/clinic";
import type { FeesFile } from "~/content/schemas/fees";
import type { Article, Entry, LocalisedContent, Service } from "~/content/site";
import type { Language } from "~/domain/language";
import { arrangeArticles, toArticle } from "./articles";
import { toClinic, toGettingHere, toService } from "./convert";
import type { ScopeFor } from "./english";
import type { EnglishFiles } from "./english-files";
import { toFees } from "./fees";

/** Lays one language's files over the English ones. Whatever has no translation stays as it is in English. */
export class Translator {
  constructor(
    private readonly language: Language,
    private readonly files: EnglishFiles,
    private readonly contentFiles: ContentFiles,
    private readonly sources: TranslationSources,
    private readonly scopeFor: ScopeFor,
  ) {}

  localise(
    english: LocalisedContent,
    englishFacts: ClinicFile,
    facts: ClinicFile,
    englishFees: FeesFile,
  ): LocalisedContent {
    const { files, language } = this;
    const booking = this.partial(files.booking);
    const services = english.services.map((service) => this.service(service));
    const team = this.entries(files.team, english.team);
    const fees = this.partial(files.fees);
    const ownPages = english.ownPages.map((page) => {
      const file = files.ownPages.get(page.path.slice(1)) ?? null;
      const translated = this.whole(file, this.wordsFor(file));
      return translated ? { ...page, ...translated, language } : page;
    });
    const pages = [...files.pages].map(([name, file]) => [name, this.whole(file, this.wordsFor(file))]);
    return {
      ...english,
      language,
      clinic: toClinic(facts, englishFacts, english.clinic.slotMinutes, english.clinic.offerClosingTime),
      reasons: facts.reasons,
      fees: toFees(fees ?? englishFees, language),
      gettingHere: toGettingHere(facts),
      ownPages,
      treatments: booking ? treatmentLists(booking, services) : english.treatments,
      team,
      reviews: this.entries(files.reviews, english.reviews),
      gallery: this.entries(files.gallery, english.gallery),
      services,
      articles: arrangeArticles(english.articles.map((article) => this.article(article, facts.name))),
      pages: Object.fromEntries(pages.filter(([, page]) => page)),
    };
  }

  /** For files that every page draws on, where a missing word must not take the language away. */
  partial<Output>(
    english: ContentFile<Output> | null,
    words: ContentFile<Output> | null = this.wordsFor(english),
  ): Output | null {
    return words?.readOver(english?.data, this.scopeFor(), this.sources, this.contentFiles.notices) ?? null;
  }

  /** Null unless every word is translated, so that no page is half in English. */
  private whole<Output>(
    english: { data: unknown } | null,
    words: ContentFile<Output> | null,
    day?: string,
  ): Output | null {
    const gaps: Problem[] = [];
    const output = words?.readOver(english?.data, this.scopeFor(day), this.sources, gaps) ?? null;
    this.contentFiles.notices.push(
      ...gaps.map((gap) => ({ ...gap, fix: `${gap.fix} Until then it shows in English.` })),
    );
    return gaps.length === 0 ? output : null;
  }

  private wordsFor<Output>(english: ContentFile<Output> | null | undefined): ContentFile<Output> | null {
    if (!english) return null;
    const words = this.contentFiles.open(`${this.language}/${english.key}`, english.schema);
    if (words) words.original = english;
    return english.isUsable ? words : null;
  }

  private entries<Fields>(file: ContentFile<Map<string, Fields>> | null, english: Entry<Fields>[]): Entry<Fields>[] {
    const words = this.wordsFor(file);
    const translated = this.partial(file, words);
    const ids = new Set(namesIn(words?.data));
    return english.map((entry) =>
      ids.has(entry.id) ? { ...entry, ...translated?.get(entry.id), language: this.language } : entry,
    );
  }

  private service(english: Service): Service {
    const file = this.files.services.get(english.slug) ?? null;
    const words = this.wordsFor(file);
    const card = { data: { ...(isGroup(file?.data) ? file.data : {}), page: undefined } };
    const translated = (peek(words?.data, "page") ? this.whole(file, words) : null) ?? this.whole(card, words);
    return translated ? toService(english.slug, this.language, translated) : { ...english, page: null };
  }

  private article(english: Article, clinicName: string): Article {
    const file = this.files.articles.get(english.slug) ?? null;
    const translated = this.whole(file, this.wordsFor(file), english.date);
    return translated ? toArticle(english.slug, this.language, translated, clinicName) : english;
  }
}
