import { useEffect, useState } from "react";
import { type BlogFilter, type BlogIndex, blogPath, type Listing, readFilter, searchBlog } from "~/domain/blog";
import { pathIn } from "~/domain/language";
import { DATA_ID } from "~/ui/app";
import { useLayout } from "~/ui/layout";

export interface LiveListing {
  /** What the address asks for. It is ahead of the listing until the answer comes. */
  filter: BlogFilter;
  listing: Listing;
  state: "ready" | "searching" | "failed";
  apply(filter: BlogFilter): void;
}

let index: BlogIndex | undefined;

async function download(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The search answered ${response.status}.`);
  return response;
}

/** A static host cannot search, so the browser fetches the index, once. */
async function searchHere(indexPath: string, filter: BlogFilter): Promise<Listing> {
  index ??= (await (await download(indexPath)).json()) as BlogIndex;
  return searchBlog(index, filter);
}

/** The server's page of results carries its listing, and stays small however many articles there are. */
async function searchOnServer(address: string): Promise<Listing> {
  const page = new DOMParser().parseFromString(await (await download(address)).text(), "text/html");
  return JSON.parse(page.getElementById(DATA_ID)?.textContent ?? "").props.served;
}

/** Keeps the list in step with the address, without a page load that would take the focus away. */
export function useListing(served: Listing, indexPath: string | null): LiveListing {
  const { language } = useLayout();
  const [filter, setFilter] = useState(served.filter);
  const [answer, setAnswer] = useState({ filter, listing: served, failed: false });

  useEffect(() => {
    const follow = (): void => {
      const asked = readFilter(location.pathname, new URLSearchParams(location.search));
      setFilter((current) => (blogPath(current) === blogPath(asked) ? current : asked));
    };
    follow();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  useEffect(() => {
    if (filter === served.filter) return;
    let isLatest = true;
    const search = indexPath ? searchHere(indexPath, filter) : searchOnServer(pathIn(language, blogPath(filter)));
    search.then(
      (listing) => isLatest && setAnswer({ filter, listing, failed: false }),
      () => isLatest && setAnswer(({ listing }) => ({ filter, listing, failed: true })),
    );
    return () => {
      isLatest = false;
    };
  }, [filter, served, indexPath, language]);

  const settled = answer.failed ? "failed" : "ready";
  return {
    filter,
    listing: answer.listing,
    state: answer.filter === filter ? settled : "searching",
    apply(next) {
      if (blogPath(next) !== blogPath(filter)) history.pushState(null, "", pathIn(language, blogPath(next)));
      setFilter(next);
    },
  };
}
