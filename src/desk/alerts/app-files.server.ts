// What a browser needs to install the desk and show its alerts. None of it is private.
import { Router } from "express";
import { APP_FILES, deskPaths } from "~/desk/paths";
import type { ServerContext } from "~/http/server-context";
import { CLIENT_DIR, scriptsFor } from "~/ui/assets.server";
import { themeColour } from "~/ui/document.server";

function manifestOf({ site }: ServerContext): object {
  const { byLanguage, look } = site();
  return {
    id: deskPaths.inbox,
    name: `Front desk, ${byLanguage.en.clinic.name}`,
    short_name: "Front desk",
    start_url: deskPaths.inbox,
    scope: deskPaths.inbox,
    display: "standalone",
    theme_color: themeColour(look),
    background_color: themeColour(look),
    icons: [{ src: APP_FILES.icon, sizes: "512x512", type: "image/png", purpose: "any maskable" }],
  };
}

export function deskAppFiles(server: ServerContext): Router {
  const [worker = ""] = scriptsFor(["src/desk/alerts/service-worker.ts"]);
  return Router()
    .get(APP_FILES.worker, (_request, response) => response.sendFile(worker, { root: CLIENT_DIR }))
    .get(APP_FILES.manifest, (_request, response) => {
      response.type("application/manifest+json").send(manifestOf(server));
    })
    .get(APP_FILES.icon, async (_request, response) => {
      response.type("png").send(await server.site().appIcon.read());
    });
}
