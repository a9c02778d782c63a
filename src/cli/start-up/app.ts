import type { RequestListener } from "node:http";
import express from "express";
import { PlainError } from "~/config/plain-error";
import { deskAppFiles } from "~/desk/alerts/app-files.server";
import { calendarFeeds } from "~/desk/calendars/feed.server";
import { deskRouter } from "~/desk/router.server";
import type { ServerContext } from "~/http/server-context";
import { publicMessages } from "~/http/system-problem";
import { freeTimes } from "~/site/booking/free-times.server";
import { formPosts } from "~/site/booking/posts.server";
import { visitPages } from "~/site/private-page/handlers.server";
import { renderPreview } from "~/site/rendering/preview.server";
import { publicFiles } from "~/site/serving/files.server";
import { errorPage, notFound, publicPages, serveCachedPage } from "~/site/serving/pages.server";

export function createApp(server: ServerContext): RequestListener {
  // "production" keeps Express's last-resort error page free of stack traces.
  const app = express().set("env", "production").disable("x-powered-by");
  try {
    app.set("trust proxy", server.settings.trustProxy);
  } catch {
    throw new PlainError("TRUST_PROXY must be loopback, the number of proxies, or their addresses.");
  }

  // Files go first: the headers that protect a page would add most of a kilobyte to each, for nothing.
  app.use(publicFiles(server));
  app.use((_request, response, next) => {
    response.set(server.headers);
    next();
  });
  app.get("/healthz", async (_request, response) => {
    const health = await server.delivery.health();
    const problems = publicMessages(server.systemProblems(), server.settings.dataDir);
    const ok = health.ok && server.systemProblems().every(({ isWarning }) => isWarning);
    response
      .status(ok ? 200 : 503)
      .set("cache-control", "no-store")
      .json({ ...health, ok, ...(problems.length > 0 && { problems }) });
  });
  app.use(deskAppFiles(server));
  app.use(deskRouter(server, (site, address, today) => renderPreview(server, site, address, today)));
  app.use(calendarFeeds(server));
  app.use(visitPages(server));
  app.use(freeTimes(server));
  app.use(formPosts(server));
  app.get(/^/, publicPages(server));
  app.use(notFound(server));
  app.use(errorPage(server));

  return (request, response) => {
    if (!serveCachedPage(server, request, response)) app(request, response);
  };
}
