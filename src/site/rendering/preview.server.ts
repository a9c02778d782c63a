import type { Site } from "~/content/site";
import type { IsoDate } from "~/domain/time";
import type { ServerContext } from "~/http/server-context";
import { ANONYMOUS } from "./page.server";
import { publish, serverTarget } from "./publication.server";
import { renderContextOf, renderView } from "./render.server";

/** A page of content that is not saved. Null if that content has no such page. */
export function renderPreview(server: ServerContext, site: Site, address: string, today: IsoDate): string | null {
  const publication = publish(site, today, { ...serverTarget(server), analyticsId: null });
  const published = publication.pages.get(address);
  const now = server.clock();
  return published
    ? renderView(renderContextOf(publication, published, now), published.page.view({ ...ANONYMOUS, now }))
    : null;
}
