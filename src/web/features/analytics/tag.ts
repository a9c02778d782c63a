import { onAccepted } from "~/web/ui/appointment-accepted";
import { recall, remember } from "./remembered";

declare global {
  interface Window {
    dataLayer?: IArguments[];
  }
}

export const CONSENT_KEY = "analytics-consent";
const COUNTED_KEY = "analytics-counted";
const MOST_COUNTED = 10;

export function hasConsent(): boolean {
  return recall(CONSENT_KEY) === "yes";
}

function gtag(..._command: unknown[]): void {
  // biome-ignore lint/complexity/noArguments: the tag silently ignores a real array
  window.dataLayer?.push(arguments);
}

/** A repeat of a request comes back with the same ID. The ID itself stays in the browser. */
function countConversion(requestId: string): void {
  const counted = recall(COUNTED_KEY)?.split(" ") ?? [];
  if (!hasConsent() || counted.includes(requestId)) return;
  remember(COUNTED_KEY, [requestId, ...counted].slice(0, MOST_COUNTED).join(" "));
  gtag("event", "conversion_event_submit_lead_form", {
    event_category: "appointment",
    event_label: "dental_appointment_form",
    value: 1,
  });
}

/** The tag reports the whole address of an outside link, and a WhatsApp link's holds the patient's answers. */
function hideOutsideClick(event: Event): void {
  // Only links that open a new tab, as the page itself has to hear the map's.
  if (event.target instanceof Element && event.target.closest("a[target=_blank]")) event.stopImmediatePropagation();
}

/** Call only with consent. Nothing waits on the tag, so a blocked one changes nothing. */
export function startTag(id: string): void {
  if (window.dataLayer) return;
  window.dataLayer = [];
  // The tag checks this switch before each report. Left on, it would report the blog's searches and filters.
  Object.defineProperty(window, `ga-disable-${id}`, {
    get: () => !hasConsent() || /[?&](search|category)=/.test(location.search),
  });
  for (const type of ["click", "auxclick"]) addEventListener(type, hideOutsideClick, { capture: true });
  onAccepted(countConversion);

  gtag("consent", "default", {
    analytics_storage: "granted",
    ad_storage: "denied",
    ad_user_data: "denied",
    ad_personalization: "denied",
  });
  gtag("js", new Date());
  gtag("config", id, {
    page_location: location.origin + location.pathname,
    // The page before may have been a search or a patient's private page.
    page_referrer: document.referrer && `${new URL(document.referrer).origin}/`,
    allow_google_signals: false,
    allow_ad_personalization_signals: false,
    // On this host alone, where forgetVisitor() can reach them.
    cookie_domain: "none",
  });
  const src = `https://www.googletagmanager.com/gtag/js?id=${id}`;
  document.head.append(Object.assign(document.createElement("script"), { src, async: true }));
}

export function forgetVisitor(): void {
  remember(COUNTED_KEY, "");
  for (const name of document.cookie.match(/\b_ga\w*(?==)/g) ?? []) {
    // biome-ignore lint/suspicious/noDocumentCookie: older supported browsers have no Cookie Store
    document.cookie = `${name}=; Max-Age=0; Path=/`;
  }
}
