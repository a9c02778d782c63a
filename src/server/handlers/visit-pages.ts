// The patient's private page. Opening it changes nothing; only its two forms do.
import { type Request, type RequestHandler, type Response, Router } from "express";
import { CALENDAR_FILE, calendarFile } from "~/delivery/mail/calendar-file";
import { Answers } from "~/domain/answers";
import { type Change, type DeskRequest, patientMay } from "~/domain/desk";
import { LANGUAGES, pathIn, splitLanguage } from "~/domain/language";
import { visitPath } from "~/domain/paths";
import { valuesOf } from "~/domain/preselect";
import { readDate } from "~/domain/when";
import { changeRequest } from "~/server/change-request";
import { formDataOf, readPost } from "~/server/form-data";
import { PRIVATE_HEADERS } from "~/server/private-headers";
import { createRateLimit } from "~/server/rate-limit";
import { type Occasion, renderView } from "~/server/render";
import { occasionAt, sendHtml } from "~/server/respond";
import { isTimeClosed, unknownVisitView, visitView } from "~/server/routes/visit";
import type { Services } from "~/server/services";
import { findForDesk, historyOf } from "~/store/history";
import { write } from "~/store/write";
import type { Attempt } from "~/web/features/visit/change-of-plan";
import { wordingOf } from "~/words/wording";

/** Past this many, asking again only fills the history. */
const MOST_ASKS = 20;

type VisitHandler = (found: DeskRequest, occasion: Occasion, request: Request, response: Response) => unknown;

export function visitPages(services: Services): Router {
  const { db } = services;
  const isOverLimit = createRateLimit(services.settings);

  function withVisit(handle: VisitHandler): RequestHandler {
    return async (request, response) => {
      response.set(PRIVATE_HEADERS);
      const occasion = occasionAt(services, request);
      const found = findForDesk(db, "token", String(request.params.token).toLowerCase());
      if (!found || (found.form === "contact" && !found.visit)) {
        return sendHtml(response, 404, renderView(occasion, unknownVisitView(occasion.scene)));
      }
      // A mailed link outlives its language being switched off.
      const { language, path } = splitLanguage(request.path);
      if (!occasion.publication.scenes[language]) return response.redirect(307, path);
      await handle(found, { ...occasion, path: visitPath(found.token), inEveryLanguage: true }, request, response);
    };
  }

  function show(
    found: DeskRequest,
    at: Occasion,
    response: Response,
    status: number,
    attempt?: Attempt,
  ): Promise<void> {
    const page = visitView(at.scene, found, historyOf(db, found.id), attempt ?? null, at.now);
    return sendHtml(response, status, renderView(at, page));
  }

  /** True when it is done, or was already. */
  function save(token: string, change: Change, note: string): boolean {
    const current = findForDesk(db, "token", token);
    if (!current) return false;
    if (change.action === "patient-cancelled" && current.status === "cancelled") return true;
    if (patientMay(current, services.clock()) !== "change") return false;
    if ("date" in change) {
      const asks = historyOf(db, current.id).filter(({ action }) => action === change.action);
      if (current.flag && asks.at(-1)?.date === change.date && asks.at(-1)?.note === note) return true;
      if (asks.length >= MOST_ASKS) return false;
    }
    changeRequest(services, current, change, null, note);
    return true;
  }

  const change: VisitHandler = async (found, occasion, request, response) => {
    const { edition, locale } = occasion.scene;
    const say = locale.words.refusals;
    const data = await formDataOf(request);
    const answers = new Answers(data, say);
    const refuse = (status: number): Promise<void> =>
      show(found, occasion, response, status, { values: valuesOf(data), errors: answers.errors });
    if (await isOverLimit(request, response)) return refuse(429);

    const rules = { schedule: edition.clinic, now: occasion.now, format: locale.format, say };
    const cancels = answers.line("action") === "cancel";
    const date = cancels ? null : readDate(answers, rules, null, say.dateRequired);
    const note = answers.paragraphs("message");
    if (answers.hasRefusals) return refuse(400);

    const wish: Change = date ? { action: "patient-asked-to-move", date } : { action: "patient-cancelled" };
    const saved = await write(db, () => save(found.token, wish, note));
    return saved ? response.redirect(303, pathIn(edition.language, occasion.path)) : refuse(409);
  };

  const calendar: VisitHandler = (found, occasion, _request, response) => {
    const { scene, now } = occasion;
    const wording = wordingOf(scene.edition, scene.locale);
    const file = !isTimeClosed(scene, found, now) && calendarFile(found, wording, "PUBLISH", now);
    return file ? response.attachment(CALENDAR_FILE).send(file) : show(found, occasion, response, 404);
  };

  const pages = LANGUAGES.map((language) => pathIn(language, visitPath(":token")));
  const calendars = pages.map((page) => `${page}/${CALENDAR_FILE}`);
  const open: VisitHandler = (found, occasion, _request, response) => show(found, occasion, response, 200);
  return Router()
    .get(pages, withVisit(open))
    .get(calendars, withVisit(calendar))
    .post(pages, readPost, withVisit(change));
}
