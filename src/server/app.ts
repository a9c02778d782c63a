import type { RequestListener } from "node:http";
import express from "express";
import { deskRouter } from "./desk/router";
import { formPosts } from "./handlers/form-posts";
import { publicFiles } from "./handlers/public-files";
import { notFound, publicPages, serveCachedPage, trouble } from "./handlers/public-pages";
import { visitPages } from "./handlers/visit-pages";
import { PlainError } from "./plain-error";
import type { Services } from "./services";
import { publicMessages } from "./system-problem";

export function createApp(services: Services): RequestListener {
  // "production" keeps Express's last-resort error page free of stack traces.
  const app = express().set("env", "production").disable("x-powered-by");
  try {
    app.set("trust proxy", services.settings.trustProxy);
  } catch {
    throw new PlainError("TRUST_PROXY must be loopback, the number of proxies, or their addresses.");
  }

  // Files go first: the headers that protect a page would add most of a kilobyte to each, for nothing.
  app.use(publicFiles(services));
  app.use((_request, response, next) => {
    response.set(services.headers);
    next();
  });
  app.get("/healthz", async (_request, response) => {
    const health = await services.delivery.health();
    const problems = publicMessages(services.systemProblems(), services.settings.dataDir);
    const ok = health.ok && services.systemProblems().every(({ isWarning }) => isWarning);
    response
      .status(ok ? 200 : 503)
      .set("cache-control", "no-store")
      .json({ ...health, ok, ...(problems.length > 0 && { problems }) });
  });
  app.use(deskRouter(services));
  app.use(visitPages(services));
  app.use(formPosts(services));
  app.get(/^/, publicPages(services));
  app.use(notFound(services));
  app.use(trouble(services));

  return (request, response) => {
    if (!serveCachedPage(services, request, response)) app(request, response);
  };
}
