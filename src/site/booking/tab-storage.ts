// What one tab remembers of a form. With storage blocked, a form still sends.

import type { Draft } from "~/domain/draft";
import { MINUTE } from "~/domain/time";
import { RECEIPT_LASTS, type Receipt } from "./receipt";

interface Kept {
  draft: Draft;
  /** The key of a post that got no receipt, so that it is still a retry after a reload. */
  unansweredKey: string;
  /** On an exported site, which has no server to repeat it. */
  receipt: Receipt;
  contactReceipt: Receipt;
}

/** Short, as a phone is often shared. */
const LASTS: Record<keyof Kept, number> = {
  draft: 60 * MINUTE,
  unansweredKey: 24 * 60 * MINUTE,
  receipt: RECEIPT_LASTS,
  contactReceipt: RECEIPT_LASTS,
};

/** Null forgets it. False if storage is blocked. */
export function keep<Name extends keyof Kept>(name: Name, value: Kept[Name] | null): boolean {
  try {
    if (value === null) sessionStorage.removeItem(name);
    else sessionStorage.setItem(name, JSON.stringify({ value, at: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

export function kept<Name extends keyof Kept>(name: Name): Kept[Name] | null {
  try {
    const { value, at } = JSON.parse(sessionStorage.getItem(name) ?? "{}");
    if (Date.now() - at < LASTS[name]) return value;
    sessionStorage.removeItem(name);
  } catch {}
  return null;
}
