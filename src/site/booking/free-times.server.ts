// Tells a form which times are free. It holds nothing, and answers only where the clinic keeps a diary.
import { type Response, Router } from "express";
import { diaryOf } from "~/actions/plan-booking";
import { isStated } from "~/domain/diary";
import { dateOrNull } from "~/domain/parse";
import { FREE_TIMES_PATH } from "~/domain/paths";
import { publicTimes, type TimesQuestion } from "~/domain/public-times";
import { LIMITS } from "~/domain/request";
import { findOption } from "~/domain/treatment-options";
import { queryOf } from "~/http/replies";
import type { ServerContext } from "~/http/server-context";

const MOST_TREATMENTS = 12;

/** For the date in the query, as if the visits of `except` were not booked. */
export function sendFreeTimes(
  server: ServerContext,
  response: Response,
  question: Omit<TimesQuestion, "date">,
  except: string[] = [],
): void {
  response.set({ "cache-control": "no-store", "x-robots-tag": "noindex" });
  // Without the database, every time would be called free.
  if (!server.isDatabaseOpen) response.sendStatus(503);
  else if (!isStated(server.site().byLanguage.en.diary)) response.sendStatus(404);
  else {
    const date = dateOrNull(queryOf(response.req).get("date") ?? "");
    response.json(publicTimes((day) => diaryOf(server, day, day, except), { ...question, date }, server.clock()));
  }
}

/** Takes ?branch=, ?dentist=, ?date= and, for each person, ?person= with her treatments. What is not offered is ignored. */
export function freeTimes(server: ServerContext): Router {
  return Router().get(FREE_TIMES_PATH, (request, response) => {
    const query = queryOf(request);
    const { clinic, team, treatments: lists } = server.site().byLanguage.en;
    const branch = clinic.branches.find(({ id }) => id === query.get("branch"))?.id ?? null;
    const preferred = team.find(({ slug }) => slug === query.get("dentist"))?.id ?? null;
    const [first = "", ...others] = query.getAll("person");
    const wishes = [first, ...others.slice(0, LIMITS.companions)].map((ids, index) => ({
      treatments: ids.split(",", MOST_TREATMENTS).filter((id) => findOption(lists, "family", id)),
      minutes: null,
      dentist: index === 0 ? preferred : null,
    }));
    sendFreeTimes(server, response, { branch, wishes });
  });
}
