import { addCalendarLink, linkVersion, removeCalendarLink } from "~/store/calendar-links";
import { write } from "~/store/write";
import type { ActionContext } from "./context";

/** Resolves to the new token, or to null if her link is no longer the one that staff saw. */
export function makeCalendarLink(
  { db, clock }: ActionContext,
  dentist: string,
  version: string,
  who: string,
): Promise<string | null> {
  return write(db, () => (linkVersion(db, dentist) === version ? addCalendarLink(db, dentist, who, clock()) : null));
}

/** False if a colleague has made her a newer link, which then stays. */
export function revokeCalendarLink({ db }: ActionContext, dentist: string, version: string): Promise<boolean> {
  return write(db, () => {
    if (![version, ""].includes(linkVersion(db, dentist))) return false;
    removeCalendarLink(db, dentist);
    return true;
  });
}
