import { giveUpOnMessage, sendAgain } from "~/actions/messages";
import { describeDelivery } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import { listUndelivered } from "~/store/outbox";
import { findRequest } from "~/store/requests";
import ProblemsPage from "./problems.page";

export const MOST_PROBLEMS = 100;

export function problemsPage(context: DeskContext): Promise<void> {
  const deliveries = listUndelivered(context.db, context.now, MOST_PROBLEMS).map((message) => ({
    line: describeDelivery(message, context),
    requestId: message.requestId ?? "",
    name: findRequest(context.db, "id", message.requestId ?? "")?.name ?? "",
  }));
  const { content, systemProblems } = context.server;
  return renderPage(context, "Problems", ProblemsPage, {
    system: systemProblems(),
    deliveries,
    content: content.problems(),
  });
}

/** Tries a message again, or all of them, or gives up on one that has failed. */
export async function settleProblem(context: DeskContext): Promise<void> {
  const { answers, server } = context;
  const retry = answers.line("retry");
  if (retry) await sendAgain(server, retry === "all" ? retry : Number(retry));
  else await giveUpOnMessage(server, Number(answers.line("dismiss")));
  redirectTo(context, answers.line("back", 2000) || deskPaths.problems, { said: retry ? "retrying" : "dismissed" });
}
