import type { ReactNode } from "react";
import type { DeskContext } from "~/desk/context.server";
import { signInToken } from "~/desk/context.server";
import { type DeskLayoutData, tabTitle } from "~/desk/model";
import { APP_FILES, deskPaths } from "~/desk/paths";
import { privateCookie } from "~/http/cookies";
import { OWNER_COOKIE, wantsEditLink } from "~/http/owner-link";
import { sendHtml, wantsData } from "~/http/replies";
import { countWaiting, MOST_COUNTED } from "~/store/inbox";
import { signInExpiry } from "~/store/staff";
import { type Area, basicLayout, renderDocument } from "~/ui/document.server";
import { DeskLayout } from "./layout";
import MissingPage from "./missing.page";
import { type NoticeName, noticeFor } from "./notice.server";

const DESK_AREA: Area = {
  entry: "src/desk/entry.ts",
  Layout: DeskLayout,
  pages: import.meta.glob<{ default: unknown }>("/src/desk/*/*.page.tsx", { eager: true }),
};

export function waitingText({ db }: DeskContext): string {
  const count = countWaiting(db);
  return count === MOST_COUNTED ? `${MOST_COUNTED - 1}+` : String(count || "");
}

/** Anything but an address under /desk gives the inbox, so no link can lead staff off the site. */
export function withinDesk(address: string, notice: { done?: string; said?: NoticeName } = {}): string {
  const url = new URL(/^\/desk(?:[/?]|$)/.test(address) ? address : deskPaths.inbox, "http://desk");
  for (const name of ["done", "said"]) url.searchParams.delete(name);
  for (const [name, value] of Object.entries(notice)) url.searchParams.set(name, value);
  return url.pathname.startsWith(deskPaths.inbox) ? url.pathname + url.search : deskPaths.inbox;
}

export function redirectTo(
  { response }: DeskContext,
  address: string,
  notice?: { done?: string; said?: NoticeName },
): void {
  response.redirect(303, withinDesk(address, notice));
}

/** An open page keeps itself up to date by asking its own address for JSON, and gets its props. */
export async function renderPage<Props extends object>(
  context: DeskContext,
  title: string,
  component: (props: Props) => ReactNode,
  props: Props,
  status: number = 200,
): Promise<void> {
  const { server, request, response, who, db, now, draft } = context;
  if (wantsData(request)) return void response.status(status).json(props);

  const waiting = who && waitingText(context);
  const signInLasts = who ? (signInExpiry(db, signInToken(request)) ?? now) - now : 0;
  // On every page, so that it follows a change of role or of person.
  if (context.isOwner) response.cookie(OWNER_COOKIE, "1", privateCookie(server, request, signInLasts));
  else if (wantsEditLink(request)) response.clearCookie(OWNER_COOKIE);
  const layout: DeskLayoutData = {
    ...basicLayout(server.site(), "en", request.path, now),
    desk: {
      title,
      who: who || null,
      isOwner: context.isOwner,
      signInLasts,
      unsaved: request.method === "POST" || Object.keys(draft).length > 0,
      waiting,
      chime: who && server.delivery.chime(),
      here: withinDesk(request.originalUrl),
      notice: noticeFor(context),
    },
  };
  const head = (
    <>
      <title>{tabTitle(title, waiting)}</title>
      <meta name="robots" content="noindex" />
      <link rel="manifest" href={APP_FILES.manifest} />
    </>
  );
  await sendHtml(response, status, renderDocument(DESK_AREA, layout, { component, props }, head));
}

export function showMissing(context: DeskContext): Promise<void> {
  return renderPage(context, "Not found", MissingPage, { isOwners: false }, 404);
}

export function showOwnersOnly(context: DeskContext): Promise<void> {
  return renderPage(context, "For the owner", MissingPage, { isOwners: true }, 403);
}
