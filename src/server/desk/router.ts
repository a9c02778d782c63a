import { type Request, type RequestHandler, type Response, Router } from "express";
import { wordingIn } from "~/delivery/wording";
import { Answers } from "~/domain/answers";
import { withQuery } from "~/domain/paths";
import { valuesOf } from "~/domain/preselect";
import { formDataOf, readPost } from "~/server/form-data";
import { splitAddress } from "~/server/page-cache";
import { PRIVATE_HEADERS } from "~/server/private-headers";
import type { Services } from "~/server/services";
import { deskPaths } from "~/web/desk/paths";
import type { DeskRoute } from "./call";
import { isCrossSite } from "./cross-site";
import { DESK_ROUTES } from "./routes";
import { showMissing, wantsData } from "./show";
import { signedIn } from "./sign-in";

function queryOf(request: Request): FormData {
  const data = new FormData();
  for (const [name, value] of new URLSearchParams(splitAddress(request.originalUrl).search)) data.append(name, value);
  return data;
}

function turnAway(request: Request, response: Response): void {
  if (wantsData(request)) {
    response.status(401).json({ signedOut: true });
    return;
  }
  const next = request.method === "GET" && request.originalUrl !== deskPaths.inbox ? request.originalUrl : null;
  const unsaved = request.method === "POST" ? "unsaved" : null;
  response.redirect(303, withQuery(deskPaths.signIn, { next, said: unsaved }));
}

/** Whatever is under /desk and not marked open, listed or not, is behind the one check here. */
export function deskRouter(services: Services): Router {
  function handlerOf(handle: DeskRoute["handle"]): RequestHandler {
    return async (request, response) => {
      const wording = wordingIn("en", services.publication().site);
      const data = request.method === "POST" ? await formDataOf(request) : queryOf(request);
      await handle({
        ...wording,
        services,
        db: services.db,
        request,
        response,
        now: services.clock(),
        who: response.locals.who ?? "",
        answers: new Answers(data, wording.words.refusals),
        values: valuesOf(data),
      });
    };
  }

  const router = Router();
  const add = (routes: DeskRoute[]): void => {
    for (const { method, path, handle } of routes) router[method](path, readPost, handlerOf(handle));
  };

  router.use(deskPaths.inbox, (request, response, next) => {
    response.set(PRIVATE_HEADERS);
    if (!isCrossSite(request, services.origin)) return next();
    response.status(403).type("text").send("That came from another site, so nothing was changed.");
  });
  add(DESK_ROUTES.filter(({ open }) => open));
  router.use(deskPaths.inbox, (request, response, next) => {
    response.locals.who = signedIn(services, request);
    return response.locals.who ? next() : turnAway(request, response);
  });
  add(DESK_ROUTES.filter(({ open }) => !open));
  return router.use(deskPaths.inbox, readPost, handlerOf(showMissing));
}
