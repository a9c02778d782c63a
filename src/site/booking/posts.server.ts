import { type Request, type Response, Router } from "express";
import { TooManyRequestsError, takeRequest } from "~/actions/take-request";
import { valuesOf } from "~/domain/field-values";
import { readForm } from "~/domain/forms";
import { pathIn } from "~/domain/language";
import { FORM_AT, nextPostQuery, receiptPath } from "~/domain/paths";
import { KEY_FIELD, newFormKey, type PublicForm } from "~/domain/request";
import type { PatientRequest } from "~/domain/request-fields";
import { sourceIn, sourceQuery } from "~/domain/source";
import { formDataOf, readPost } from "~/http/posts";
import { createRateLimit, sourceOf } from "~/http/rate-limit";
import { loggable, queryOf, sendHtml, wantsData } from "~/http/replies";
import type { ServerContext } from "~/http/server-context";
import { wordingOf } from "~/i18n/wording";
import type { PageContext } from "~/site/rendering/page.server";
import { publicationOf } from "~/site/rendering/publication.server";
import { renderContextOf, renderView } from "~/site/rendering/render.server";
import { partyOf } from "~/store/requests";
import { unsentDraft } from "./receipt";
import { rememberRequest } from "./receipt-cookie.server";
import { formOptions, formView, receiptOf } from "./route.server";
import { formRules, type Outcome } from "./setup";

const STATUS: Record<Outcome["kind"], number> = {
  received: 200,
  "hand-over": 200,
  refused: 400,
  "too-many": 429,
  failed: 503,
};

export function formPosts(server: ServerContext): Router {
  const isOverLimit = createRateLimit(server.settings);

  async function save(
    request: PatientRequest,
    key: string,
    context: PageContext,
    response: Response,
  ): Promise<Outcome> {
    const unsent = (kind: "too-many" | "failed"): Outcome => ({
      kind,
      draft: unsentDraft(request, wordingOf(context.content, context.locale)),
    });
    const source = sourceOf(response.req, server.settings);
    server.noteProxy(source === null);
    if (await isOverLimit(response.req, response)) return unsent("too-many");
    try {
      const stored = await takeRequest(server, request, { key, source });
      rememberRequest(server, response, stored);
      return { kind: "received", receipt: receiptOf(stored, partyOf(server.db, stored), context, server.clock()) };
    } catch (error) {
      if (error instanceof TooManyRequestsError) return unsent("too-many");
      server.log.error({ form: request.form, error: loggable(error) }, "A request could not be saved");
      return unsent("failed");
    }
  }

  async function answer(request: Request, response: Response, next: () => void): Promise<void> {
    const publication = publicationOf(server);
    const published = publication.pages.get(request.path.replace(/\/$/, ""));
    const form: PublicForm | undefined = published && FORM_AT[published.page.path];
    if (!published || !form) return next();

    const { context, page } = published;
    const data = await formDataOf(request);
    const now = server.clock();
    const reading = readForm(form, data, formRules(context.content.clinic, formOptions(context), context.locale, now));
    const query = queryOf(request);
    const source = sourceIn(query);
    const from = { fromPage: publication.pages.has(source.page) ? source.page : "", campaign: source.campaign || null };
    const outcome: Outcome =
      "errors" in reading
        ? { kind: "refused", errors: reading.errors }
        : await save({ ...reading.request, ...from }, String(data.get(KEY_FIELD) ?? ""), context, response);

    response.set("cache-control", "no-store");
    if (wantsData(request)) {
      response.status(STATUS[outcome.kind]).json(outcome);
    } else if (outcome.kind === "received") {
      response.redirect(303, pathIn(context.content.language, receiptPath(form)));
    } else {
      // The patient sends again from this page, and Back must find it if that post is cut off.
      response.set("cache-control", "private, no-cache");
      const values = valuesOf(data);
      const postQuery = nextPostQuery(query, sourceQuery(source));
      const view = formView(context, page.path, postQuery, values, outcome, values[KEY_FIELD]?.[0] || newFormKey());
      await sendHtml(response, STATUS[outcome.kind], renderView(renderContextOf(publication, published, now), view));
    }
  }

  return Router().post(/^/, readPost, answer);
}
