// What one tab remembers of a form. With storage blocked, a form still sends.

import type { Draft } from "~/domain/draft";
import { type Instant, MINUTE } from "~/domain/time";
import { RECEIPT_LASTS, type Receipt } from "./receipt";

interface Kept {
  draft: Draft;
  contactDraft: Draft;
  /** The key of a post that got no receipt, so that it is still a retry after a reload. */
  unansweredKey: string;
  /** The last that this tab sent. */
  receipt: Receipt;
  contactReceipt: Receipt;
}

/** Short, as a phone is often shared. */
const LASTS: Record<keyof Kept, number> = {
  draft: 60 * MINUTE,
  contactDraft: 60 * MINUTE,
  unansweredKey: 24 * 60 * MINUTE,
  receipt: RECEIPT_LASTS,
  contactReceipt: RECEIPT_LASTS,
};

/** A booking and a message are kept apart, so that sending one leaves the other. */
export interface KeptNames {
  draft: "draft" | "contactDraft";
  receipt: "receipt" | "contactReceipt";
}

export const BOOKING: KeptNames = { draft: "draft", receipt: "receipt" };
export const MESSAGE: KeptNames = { draft: "contactDraft", receipt: "contactReceipt" };

export function canKeep(): boolean {
  try {
    return Boolean(sessionStorage);
  } catch {
    return false;
  }
}

/** Null forgets it. */
export function keep<Name extends keyof Kept>(name: Name, value: Kept[Name] | null, at: Instant = Date.now()): void {
  try {
    if (value === null) sessionStorage.removeItem(name);
    else sessionStorage.setItem(name, JSON.stringify({ value, at }));
  } catch {}
}

function entryOf<Name extends keyof Kept>(name: Name): { value: Kept[Name]; at: Instant } | null {
  try {
    const entry = JSON.parse(sessionStorage.getItem(name) ?? "{}");
    if (Date.now() - entry.at < LASTS[name]) return entry;
    sessionStorage.removeItem(name);
  } catch {}
  return null;
}

export function kept<Name extends keyof Kept>(name: Name): Kept[Name] | null {
  return entryOf(name)?.value ?? null;
}

export function keptAt(name: keyof Kept): Instant | undefined {
  return entryOf(name)?.at;
}

export function keepAsSent(names: KeptNames, receipt: Receipt): void {
  keep(names.draft, null);
  keep(names.receipt, receipt);
}
