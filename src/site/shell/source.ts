// The tab notes how its visitor came to a form. It reaches the clinic only with a request.
import { splitLanguage } from "~/domain/language";
import { NO_SOURCE, PRIVATE_PAGES, type Source, sourceAfter } from "~/domain/source";
import { isNewArrival } from "~/ui/arrival";

const KEY = "source";

type Noted = Source & { isPrivate?: boolean };

let noted: Source | undefined;

function follow(earlier: Noted): Noted {
  // She may have left the last page before its scripts ran. A private page gives only the site's address.
  const isKnown = isNewArrival() && !earlier.isPrivate && document.referrer.startsWith(`${location.origin}/`);
  const before = isKnown ? sourceAfter(earlier, new URL(document.referrer)) : earlier;
  const isPrivate = PRIVATE_PAGES.test(splitLanguage(location.pathname).path);
  return { ...sourceAfter(before, new URL(location.href)), isPrivate };
}

/** Call on each page, as it opens. With storage blocked, only the page before this one is known. */
export function noteSource(): Source {
  try {
    noted ??= follow(JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? NO_SOURCE);
    sessionStorage.setItem(KEY, JSON.stringify(noted));
  } catch {
    noted ??= follow(NO_SOURCE);
  }
  return noted;
}
