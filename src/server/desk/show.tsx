import type { ReactNode } from "react";
import { type Area, basicLayout, renderDocument } from "~/server/document";
import { sendHtml, wantsData } from "~/server/respond";
import { countWaiting, MOST_COUNTED } from "~/store/inbox";
import { signInExpiry } from "~/store/staff";
import { DeskLayout } from "~/web/desk/layout";
import { type DeskFrame, tabTitle } from "~/web/desk/model";
import MissingPage from "~/web/desk/pages/missing";
import { deskPaths } from "~/web/desk/paths";
import type { Call } from "./call";
import { noticeFor, type Said } from "./notice";
import { signInToken } from "./sign-in-cookie";

const DESK_AREA: Area = {
  entry: "src/web/desk/entry.ts",
  Layout: DeskLayout,
  pages: import.meta.glob<{ default: unknown }>("/src/web/desk/pages/*.tsx", { eager: true }),
};

export function waitingText({ db }: Call): string {
  const count = countWaiting(db);
  return count === MOST_COUNTED ? `${MOST_COUNTED - 1}+` : String(count || "");
}

/** Anything but an address under /desk gives the inbox, so no link can lead staff off the site. */
export function withinDesk(address: string, notice: { done?: string; said?: Said } = {}): string {
  const url = new URL(/^\/desk(?:[/?]|$)/.test(address) ? address : deskPaths.inbox, "http://desk");
  for (const name of ["done", "said"]) url.searchParams.delete(name);
  for (const [name, value] of Object.entries(notice)) url.searchParams.set(name, value);
  return url.pathname.startsWith(deskPaths.inbox) ? url.pathname + url.search : deskPaths.inbox;
}

export function goTo({ response }: Call, address: string, notice?: { done?: string; said?: Said }): void {
  response.redirect(303, withinDesk(address, notice));
}

/** An open page keeps itself up to date by asking its own address for JSON, and gets its props. */
export async function show<Props extends object>(
  call: Call,
  title: string,
  component: (props: Props) => ReactNode,
  props: Props,
  status: number = 200,
): Promise<void> {
  const { services, request, response, who, db, now, draft } = call;
  if (wantsData(request)) return void response.status(status).json(props);

  const waiting = who && waitingText(call);
  const frame: DeskFrame = {
    ...basicLayout(services.site(), "en", request.path, now),
    desk: {
      title,
      who: who || null,
      signInLasts: who ? (signInExpiry(db, signInToken(request)) ?? now) - now : 0,
      unsaved: request.method === "POST" || Object.keys(draft).length > 0,
      waiting,
      here: withinDesk(request.originalUrl),
      notice: noticeFor(call),
    },
  };
  const head = (
    <>
      <title>{tabTitle(title, waiting)}</title>
      <meta name="robots" content="noindex" />
    </>
  );
  await sendHtml(response, status, renderDocument(DESK_AREA, frame, { component, props }, head));
}

export function showMissing(call: Call): Promise<void> {
  return show(call, "Not found", MissingPage, {}, 404);
}
