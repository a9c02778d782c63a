import { dropFailed, listTroubled } from "~/store/outbox";
import { findById } from "~/store/requests";
import { write } from "~/store/write";
import ProblemsPage from "~/web/desk/pages/problems";
import { deskPaths } from "~/web/desk/paths";
import type { Call } from "./call";
import { describeDelivery } from "./describe";
import { goTo, show } from "./show";

export const MOST_PROBLEMS = 100;

export function problemsPage(call: Call): Promise<void> {
  const deliveries = listTroubled(call.db, call.now, MOST_PROBLEMS).map((message) => ({
    line: describeDelivery(message, call),
    requestId: message.requestId,
    name: findById(call.db, message.requestId)?.name ?? "",
  }));
  const { contentProblems, systemProblems } = call.services;
  return show(call, "Problems", ProblemsPage, { system: systemProblems(), deliveries, content: contentProblems() });
}

/** Tries a message again, or all of them, or gives up on one that has failed. */
export async function settleProblem(call: Call): Promise<void> {
  const { answers, db, services } = call;
  const retry = answers.line("retry");
  if (retry) await services.delivery.retry(retry === "all" ? retry : Number(retry));
  else await write(db, () => dropFailed(db, Number(answers.line("dismiss"))));
  goTo(call, answers.line("back", 2000) || deskPaths.problems, { said: retry ? "retrying" : "dismissed" });
}
