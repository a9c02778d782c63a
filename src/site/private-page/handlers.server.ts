// The patient's private page. Opening it changes nothing; only its forms do.

import { type Request, type RequestHandler, type Response, Router } from "express";
import { changeByPatient } from "~/actions/change-by-patient";
import { companionsOf, linkMay } from "~/actions/companions";
import { idsOf, peopleFor } from "~/actions/plan-booking";
import { preferencesOf, savePreference } from "~/actions/preferences";
import { agreementsEndedBy, stopMailedRecalls } from "~/actions/stop-recalls";
import { CALENDAR_FILE, calendarFile } from "~/delivery/mail/calendar-file";
import { Answers } from "~/domain/answers";
import { PREFERENCES } from "~/domain/changes";
import { valuesOf } from "~/domain/field-values";
import { readDate, readSlot } from "~/domain/form-times";
import { LANGUAGES, pathIn, splitLanguage } from "~/domain/language";
import { FREE_TIMES_PATH, nextPostQuery, stopRecallsPath, visitPath } from "~/domain/paths";
import type { StoredRequest } from "~/domain/stored-request";
import { PRIVATE_HEADERS } from "~/http/headers";
import { formDataOf, readPost } from "~/http/posts";
import { createRateLimit } from "~/http/rate-limit";
import { loggable, queryOf, sendHtml } from "~/http/replies";
import type { ServerContext } from "~/http/server-context";
import { wordingOf } from "~/i18n/wording";
import { sendFreeTimes } from "~/site/booking/free-times.server";
import { errorView } from "~/site/errors/route.server";
import { type RenderContext, renderContextAt, renderView } from "~/site/rendering/render.server";
import { historyOf } from "~/store/history";
import { requestOfStopToken } from "~/store/outbox";
import { findRequest, partyOf } from "~/store/requests";
import type { Attempt } from "./change-of-plan";
import { PREFERENCES_ID } from "./preferences";
import { branchToMoveIn, isTimeClosed, stopRecallsView, unknownVisitView, visitView } from "./view.server";

type VisitHandler = (found: StoredRequest, rendering: RenderContext, request: Request, response: Response) => unknown;

/** A chat app takes the punctuation around a link into it. */
function tokenOf(request: Request): string {
  return /[\da-f]{32}/.exec(String(request.params.token).toLowerCase())?.[0] ?? "";
}

export function visitPages(server: ServerContext): Router {
  const { db } = server;
  const isOverLimit = createRateLimit(server.settings);

  function withVisit(
    handle: VisitHandler,
    find: (token: string) => StoredRequest | null = (token) => findRequest(db, "token", token),
    pathOf: (token: string) => string = visitPath,
  ): RequestHandler {
    return async (request, response) => {
      response.set(PRIVATE_HEADERS);
      const rendering = renderContextAt(server, request);
      // Without the database, every link would be called unknown.
      if (!server.isDatabaseOpen)
        return sendHtml(response, 503, renderView(rendering, errorView(rendering.context, 503)));
      const found = find(tokenOf(request));
      if (!found || (found.form === "contact" && !found.appointment)) {
        return sendHtml(response, 404, renderView(rendering, unknownVisitView(rendering.context)));
      }
      // A mailed link outlives its language being switched off.
      const { language, path } = splitLanguage(request.path);
      if (!rendering.publication.contexts[language]) return response.redirect(307, path);
      await handle(found, { ...rendering, path: pathOf(tokenOf(request)), inEveryLanguage: true }, request, response);
    };
  }

  function show(
    found: StoredRequest,
    at: RenderContext,
    response: Response,
    status: number,
    refused?: Attempt,
  ): Promise<void> {
    const followers = companionsOf(server, found)
      .filter(({ request }) => (request ? request.status === "confirmed" : !found.appointment))
      .map(({ name }) => name);
    const page = visitView(
      at.context,
      {
        request: found,
        history: historyOf(db, found.id),
        party: partyOf(db, found),
        followers,
        may: linkMay(server, found),
        preferences: preferencesOf(server, found),
      },
      refused ?? null,
      nextPostQuery(queryOf(response.req)),
      at.now,
    );
    return sendHtml(response, status, renderView(at, page));
  }

  /** Resolves to the status to answer with. */
  function attempt(saving: Promise<boolean>): Promise<200 | 409 | 503> {
    return saving.then(
      (isSaved) => (isSaved ? 200 : 409),
      (error) => {
        server.log.error({ error: loggable(error) }, "A patient's change could not be saved");
        return 503;
      },
    );
  }

  // A mail program's own button posts here too, and RFC 8058 allows it no redirect.
  const stopRecalls: VisitHandler = async (found, rendering, request, response) => {
    const status = request.method === "POST" ? await attempt(stopMailedRecalls(server, tokenOf(request))) : 200;
    const state = { isStopped: agreementsEndedBy(db, found, "mail").length === 0, hasFailed: status !== 200 };
    return sendHtml(response, status, renderView(rendering, stopRecallsView(rendering.context, state)));
  };

  const change: VisitHandler = async (found, rendering, request, response) => {
    const { content, locale } = rendering.context;
    const say = locale.words.validation;
    const data = await formDataOf(request);
    const answers = new Answers(data, say);
    const refuse = (status: number): Promise<void> =>
      show(found, rendering, response, status, { values: valuesOf(data), errors: answers.errors });
    if (await isOverLimit(request, response)) return refuse(429);

    const page = pathIn(content.language, rendering.path);
    const preference = PREFERENCES.find((one) => one === answers.line("action"));
    if (preference) {
      const status = await attempt(savePreference(server, found.token, preference));
      return status === 200 ? response.redirect(303, `${page}#${PREFERENCES_ID}`) : refuse(status);
    }

    // This form offers no other branch.
    const dayClosed = locale.words.visit.moveDayClosed;
    const rules = { schedule: content.clinic, now: rendering.now, format: locale.format, say: { ...say, dayClosed } };
    const branch = branchToMoveIn(rendering.context, found);
    const cancels = answers.line("action") === "cancel";
    const date = cancels ? null : readDate(answers, rules, branch, say.dateRequired);
    const time = date && answers.line("timeSlot") ? readSlot(answers, rules, branch, date) : null;
    const note = answers.paragraphs("message");
    if (answers.hasErrors) return refuse(400);

    const status = await attempt(changeByPatient(server, found.token, date, note, time));
    return status === 200 ? response.redirect(303, page) : refuse(status);
  };

  const calendar: VisitHandler = (found, rendering, _request, response) => {
    const { context, now } = rendering;
    const wording = wordingOf(context.content, context.locale);
    const file = !isTimeClosed(context, found, now) && calendarFile(found, wording, "PUBLISH", now, partyOf(db, found));
    return file ? response.attachment(CALENDAR_FILE).send(file) : show(found, rendering, response, 404);
  };

  // As staff would move it: with her dentist, her length and her family.
  const freeTimes: VisitHandler = (found, { context }, _request, response) => {
    const wishes = peopleFor(server, found, { together: true });
    sendFreeTimes(
      server,
      response,
      { branch: branchToMoveIn(context, found), wishes, own: found.appointment },
      idsOf(wishes),
    );
  };

  const pages = LANGUAGES.map((language) => pathIn(language, visitPath(":token")));
  const calendars = pages.map((page) => `${page}/${CALENDAR_FILE}`);
  const stops = LANGUAGES.map((language) => pathIn(language, stopRecallsPath(":token")));
  const stop = withVisit(stopRecalls, (token) => requestOfStopToken(db, token), stopRecallsPath);
  const open: VisitHandler = (found, rendering, _request, response) => show(found, rendering, response, 200);
  return Router()
    .get(pages, withVisit(open))
    .get(calendars, withVisit(calendar))
    .get(visitPath(":token") + FREE_TIMES_PATH, withVisit(freeTimes))
    .get(stops, stop)
    .post(stops, readPost, stop)
    .post(pages, readPost, withVisit(change));
}
