// The tab notes how its visitor came to a form. It reaches the clinic only with a request.
import { NO_SOURCE, type Source, sourceAfter } from "~/domain/source";

const KEY = "source";

/** Call on each page, as it opens. With storage blocked, only the page before this one is known. */
export function noteSource(): Source {
  // She may have left the last page before its scripts ran.
  const pages = [document.referrer, location.href].filter((one) => one.startsWith(`${location.origin}/`));
  const follow = (earlier: Source): Source => pages.map((one) => new URL(one)).reduce(sourceAfter, earlier);
  try {
    const source = follow(JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? NO_SOURCE);
    sessionStorage.setItem(KEY, JSON.stringify(source));
    return source;
  } catch {
    return follow(NO_SOURCE);
  }
}
