// Google's tag runs in a sandboxed frame with no origin. It cannot see the page, its forms, its address or
// its history, and knows only what this file posts to it. The frame's own half is frame.server.ts.
import { onAccepted } from "~/ui/appointment-accepted";
import { recall, remember } from "./storage";

export const FRAME_PATH = "/analytics-frame.html";
export const CONSENT_KEY = "analytics-consent";
const COUNTED_KEY = "analytics-counted";
const MOST_COUNTED = 10;
const TAG_COOKIE = /^_ga\w*=/;

let running: { frame: HTMLIFrameElement; loaded: Promise<unknown> } | null = null;

export function hasConsent(): boolean {
  return recall(CONSENT_KEY) === "yes";
}

function gtag(...command: unknown[]): void {
  const tag = running;
  void tag?.loaded.then(() => tag.frame.contentWindow?.postMessage(command, "*"));
}

function tagCookies(): string[] {
  return document.cookie.split("; ").filter((cookie) => TAG_COOKIE.test(cookie));
}

function setCookie(line: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: older supported browsers have no Cookie Store
  document.cookie = line;
}

/** The frame can store nothing, so the page keeps the tag's cookies for it. */
function keepCookie({ source, data }: MessageEvent): void {
  if (running && source === running.frame.contentWindow && hasConsent() && TAG_COOKIE.test(data)) setCookie(data);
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

/** Call only with consent. Nothing waits on the tag, so a blocked one changes nothing. */
export function startTag(id: string): void {
  if (running) return;
  const frame = Object.assign(document.createElement("iframe"), {
    sandbox: "allow-scripts",
    referrerPolicy: "no-referrer",
    src: FRAME_PATH,
    name: tagCookies().join("; "),
    // With no size at all, or a short document, the tag would report a scroll to the end of every page.
    style: "position:fixed;top:0;width:1px;height:1px;visibility:hidden",
  });
  running = { frame, loaded: new Promise((resolve) => frame.addEventListener("load", resolve)) };
  addEventListener("message", keepCookie);
  onAccepted(countConversion);
  document.body.append(frame);

  gtag("consent", "default", {
    analytics_storage: "granted",
    ad_storage: "denied",
    ad_user_data: "denied",
    ad_personalization: "denied",
  });
  gtag("js", new Date());
  gtag("config", id, {
    page_location: location.origin + location.pathname,
    page_title: document.title,
    // The page before may have been a search or a patient's private page.
    page_referrer: document.referrer && `${new URL(document.referrer).origin}/`,
    allow_google_signals: false,
    allow_ad_personalization_signals: false,
    // On this host alone, where stopTag() can reach them.
    cookie_domain: "none",
  });
}

export function stopTag(): void {
  running?.frame.remove();
  running = null;
  remember(COUNTED_KEY, "");
  for (const cookie of tagCookies()) setCookie(`${cookie}; Max-Age=0; Path=/`);
}
