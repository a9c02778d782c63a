import { wordingIn } from "~/content/wording";
import { isStated } from "~/domain/diary";
import type { FieldValues } from "~/domain/field-values";
import { pathIn } from "~/domain/language";
import { FORM_AT, nextPostQuery, paths, visitPath, withQuery } from "~/domain/paths";
import { preselect, preselectQuery } from "~/domain/preselect";
import { newFormKey } from "~/domain/request";
import { NO_SOURCE, sourceAfter, sourceIn, sourceQuery } from "~/domain/source";
import type { StoredRequest } from "~/domain/stored-request";
import type { Instant } from "~/domain/time";
import { familyText } from "~/i18n/family";
import { locales } from "~/i18n/locales";
import { wordingOf } from "~/i18n/wording";
import { stageOf } from "~/site/private-page/view.server";
import { type PageContext, type PublicPage, type View, type Visitor, view } from "~/site/rendering/page.server";
import BookingPage from "./booking.page";
import ContactPage from "./contact.page";
import { buildReceipt, type Receipt } from "./receipt";
import type { FormOptions, FormSetup, Outcome, StaticHosting } from "./setup";
import ThankYouPage from "./thank-you.page";

export function receiptOf(stored: StoredRequest, party: StoredRequest[], context: PageContext, now: Instant): Receipt {
  const privatePath = stored.form === "contact" ? null : pathIn(context.content.language, visitPath(stored.token));
  const wording = wordingOf(context.content, context.locale);
  const receipt = buildReceipt(stored, stored.id, privatePath, wording, familyText(stored, party, wording, now));
  const stage = stageOf(context, stored, party, now);
  if (stage === "waiting") return receipt;
  // A retry or a reload can come after staff have answered. The WhatsApp drafts would still say "not confirmed".
  return { ...receipt, ...wording.words.visit[stage], isWaiting: false, whatsapp: [] };
}

export function formOptions({ site, content, locale, browserProviders }: PageContext): FormOptions {
  const { diary } = site.byLanguage.en;
  const showsFreeTimes = !browserProviders && isStated(diary);
  const team = content.team.filter(({ id }) => diary.dentists.some((one) => one.id === id));
  const offers = site.switches.offers ? (content.pages.offers ?? site.byLanguage.en.pages.offers) : null;
  return {
    treatments: content.treatments,
    dentists: Object.fromEntries(content.team.map(({ slug, name }) => [slug, locale.words.dentist.wanted(name)])),
    team: showsFreeTimes && team.length > 1 ? team.map(({ id, slug, name }) => ({ id, slug, name })) : [],
    showsFreeTimes,
    plans: offers?.plans.list.map(({ title }) => title) ?? [],
  };
}

function staticHosting({ site, browserProviders }: PageContext): StaticHosting | null {
  if (!browserProviders) return null;
  const { clinic, treatments, choices } = wordingIn("en", site);
  const { formspree, emailJs } = browserProviders;
  return {
    providers: { formspree, emailJs: emailJs && { ...emailJs, privateKey: null } },
    english: { schedule: clinic, treatments, calendar: locales.en.format.names, choices },
  };
}

export function formView(
  context: PageContext,
  path: string,
  postQuery: string,
  values: FieldValues,
  outcome: Outcome | null,
  ownKey: string,
): View {
  const { booking, contact, sending } = context.locale.words;
  const form = FORM_AT[path] ?? "contact";
  // An exported page is shared by all, so it has no key.
  const key = context.browserProviders ? "" : ownKey;
  const setup: FormSetup = {
    ...formOptions(context),
    form,
    key,
    postQuery,
    values,
    outcome,
    hosting: staticHosting(context),
  };
  const prefix = outcome?.kind === "refused" ? sending.errorPrefix : "";
  if (form === "contact")
    return view(ContactPage, { setup }, { title: prefix + contact.title, description: contact.intro });

  const wording = path === paths.familyFormAlias ? "familyAlias" : form;
  const intro = booking[`${wording}Intro`];
  const props = { kind: form, intro, setup, reasons: context.content.reasons };
  const head = { title: prefix + booking[`${wording}Title`], description: intro };
  return view(BookingPage, props, head);
}

function formPage(context: PageContext, path: string, { query, now, referrer, sentRequests }: Visitor): View {
  const form = FORM_AT[path] ?? "contact";
  const values = preselect(form, query, { ...formOptions(context), branches: context.content.clinic.branches });
  // Without scripts, a sent message comes back here.
  const sent = form === "contact" && query.has("sent") && sentRequests().find((one) => one.form === "contact");
  const outcome: Outcome | null = sent ? { kind: "received", receipt: receiptOf(sent, [], context, now) } : null;
  const source = referrer ? sourceAfter(NO_SOURCE, referrer) : NO_SOURCE;
  const postQuery = nextPostQuery(query, sourceQuery(sourceIn(query, source)));
  const chosen = withQuery("", preselectQuery(values));
  const viewWith = ({ key = "", postQuery = "" }: Record<string, string>): View => ({
    ...formView(context, path, postQuery, values, outcome, key),
    query: chosen,
  });
  const own = { key: newFormKey(), postQuery };
  return { ...viewWith(own), template: outcome ? undefined : { name: JSON.stringify(values), values: own, viewWith } };
}

function thankYouPage(context: PageContext, { now, sentRequests, partyOf }: Visitor): View {
  const { title, neutralHeading, next } = context.locale.words.thankYou;
  const receipts = sentRequests().flatMap((one) =>
    one.form === "contact" ? [] : receiptOf(one, partyOf(one), context, now),
  );
  return view(
    ThankYouPage,
    { receipts },
    { title: receipts[0]?.isWaiting ? title : neutralHeading, description: next },
  );
}

export function formPages(context: PageContext): PublicPage[] {
  const perPageView = (): boolean => true;
  return [
    ...Object.keys(FORM_AT).map((path) => ({
      path,
      perPageView,
      view: (visitor: Visitor) => formPage(context, path, visitor),
    })),
    ...[paths.thankYou, paths.thankYouAlias].map((path) => ({
      path,
      perPageView,
      unlisted: true,
      view: (visitor: Visitor) => thankYouPage(context, visitor),
    })),
  ];
}
