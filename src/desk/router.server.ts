import { type Request, type RequestHandler, type Response, Router } from "express";
import { wordingIn } from "~/content/wording";
import { Answers } from "~/domain/answers";
import { valuesOf } from "~/domain/field-values";
import { PRIVATE_HEADERS } from "~/http/headers";
import { formDataOf, isCrossSite, readPost, readPostUpTo } from "~/http/posts";
import { loggable, queryOf, wantsData } from "~/http/replies";
import type { ServerContext } from "~/http/server-context";
import { publicMessages } from "~/http/system-problem";
import { isStorageFault } from "~/store/database";
import { findAccount } from "~/store/staff";
import { signedIn } from "./auth/sign-in.server";
import { createSignInThrottle } from "./auth/throttle.server";
import type { DeskContext, DeskRoute, RenderPreview } from "./context.server";
import { deskPaths, signInPath } from "./paths";
import { DESK_ROUTES } from "./routes.server";
import { createDrafts } from "./shell/drafts.server";
import { redirectTo, showMissing, showOwnersOnly } from "./shell/render.server";

function queryData(request: Request): FormData {
  const data = new FormData();
  for (const [name, value] of queryOf(request)) data.append(name, value);
  return data;
}

function redirectToSignIn(request: Request, response: Response, draftAddress: string | null): void {
  if (wantsData(request)) {
    response.status(401).json({ signedOut: true });
    return;
  }
  const next = request.method === "GET" && request.originalUrl !== deskPaths.inbox ? request.originalUrl : draftAddress;
  const unsaved = request.method === "POST" ? "unsaved" : null;
  response.redirect(303, signInPath(next, unsaved));
}

function sendUnavailable({ systemProblems, settings }: ServerContext, response: Response): void {
  const lines = [
    ...publicMessages(systemProblems(), settings.dataDir),
    "Patients are asked to call or use WhatsApp. Tell whoever runs the site: its log says how to put this right.",
  ];
  response.status(503).type("text").send(lines.join("\n\n"));
}

/** Whatever is under /desk and not marked otherwise, listed or not, is behind the two checks here. */
export function deskRouter(server: ServerContext, renderPreview: RenderPreview): Router {
  const drafts = createDrafts();
  const signInThrottle = createSignInThrottle(server.clock);

  function handlerOf({ handle, keepsDraft }: Pick<DeskRoute, "handle" | "keepsDraft">): RequestHandler {
    return async (request, response) => {
      const wording = wordingIn("en", server.site());
      const data = request.method === "POST" && request.body ? await formDataOf(request) : queryData(request);
      const who = response.locals.who ?? "";
      if (keepsDraft) drafts.forget(request.path, who);
      const context: DeskContext = {
        ...wording,
        server,
        db: server.db,
        request,
        response,
        now: server.clock(),
        who,
        isOwner: response.locals.isOwner ?? false,
        data,
        answers: new Answers(data, wording.words.validation),
        values: valuesOf(data),
        draft: drafts.open(String(data.get("draft")), who),
        drafts,
        signInThrottle,
        renderPreview,
      };
      try {
        await handle(context);
      } catch (error) {
        if (request.method !== "POST" || !isStorageFault(error)) throw error;
        server.log.error({ error: loggable(error) }, "The front desk cannot save to the database");
        const start = who ? deskPaths.inbox : deskPaths.signIn;
        redirectTo(context, keepsDraft ? drafts.keep(request.path, context.values) : start, { said: "failed" });
      }
    };
  }

  const router = Router();
  const add = (routes: DeskRoute[]): void => {
    for (const route of routes) router[route.method](route.path, readPostUpTo(route.postBytes), handlerOf(route));
  };

  router.use(deskPaths.inbox, (request, response, next) => {
    response.set(PRIVATE_HEADERS);
    // Without the database, every account would be called unknown.
    if (!server.isDatabaseOpen) return sendUnavailable(server, response);
    if (!isCrossSite(request, server.origin)) return next();
    response.status(403).type("text").send("That came from another site, so nothing was changed.");
  });
  add(DESK_ROUTES.filter(({ access }) => access === "anyone"));
  router.use(deskPaths.inbox, (request, response, next) => {
    const who = signedIn(server, request);
    Object.assign(response.locals, { who, isOwner: who && findAccount(server.db, who)?.role === "owner" });
    next();
  });
  router.post(
    DESK_ROUTES.filter(({ keepsDraft }) => keepsDraft).map(({ path }) => path),
    (_request, response, next) => next(response.locals.who ? "route" : undefined),
    readPost,
    async (request, response) =>
      redirectToSignIn(request, response, drafts.keep(request.path, valuesOf(await formDataOf(request)))),
  );
  router.use(deskPaths.inbox, (request, response, next) =>
    response.locals.who ? next() : redirectToSignIn(request, response, null),
  );
  add(DESK_ROUTES.filter(({ access }) => access === "staff"));
  const ownersOnly = DESK_ROUTES.filter(({ access }) => !access);
  router.all(
    ownersOnly.map(({ path }) => path),
    (_request, response, next) => next(response.locals.isOwner ? "route" : undefined),
    handlerOf({ handle: showOwnersOnly }),
  );
  add(ownersOnly);
  return router.use(deskPaths.inbox, readPost, handlerOf({ handle: showMissing }));
}
