import { Router } from "express";
import { LANGUAGES, pathIn } from "~/domain/language";
import { visitPath } from "~/domain/paths";
import { PRIVATE_HEADERS } from "~/server/private-headers";
import { renderView } from "~/server/render";
import { occasionAt, sendHtml } from "~/server/respond";
import { troubleView } from "~/server/routes/mishaps";
import type { Services } from "~/server/services";
import { publicMessages } from "~/server/system-problem";
import { deskPaths } from "~/web/desk/paths";

/** Answers for the desk and private links while the database is not open. They would call every account and link unknown. */
export function withoutData(services: Services): Router {
  const visitPages = LANGUAGES.map((language) => pathIn(language, visitPath(":token")));
  return Router()
    .use(deskPaths.inbox, (_request, response) => {
      const lines = [
        ...publicMessages(services.systemProblems(), services.settings.dataDir),
        "Patients are asked to call or use WhatsApp. Tell whoever runs the site: its log says how to put this right.",
      ];
      response.status(503).set(PRIVATE_HEADERS).type("text").send(lines.join("\n\n"));
    })
    .use(visitPages, (request, response) => {
      const occasion = occasionAt(services, request);
      return sendHtml(response.set(PRIVATE_HEADERS), 503, renderView(occasion, troubleView(occasion.scene, 503)));
    });
}
