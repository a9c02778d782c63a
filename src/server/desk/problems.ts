import { giveUpOnMessage, sendAgain } from "~/actions/messages";
import { listTroubled } from "~/store/outbox";
import { findRequest } from "~/store/requests";
import ProblemsPage from "~/web/desk/pages/problems";
import { deskPaths } from "~/web/desk/paths";
import type { Call } from "./call";
import { describeDelivery } from "./describe";
import { goTo, show } from "./show";

export const MOST_PROBLEMS = 100;

export function problemsPage(call: Call): Promise<void> {
  const deliveries = listTroubled(call.db, call.now, MOST_PROBLEMS).map((message) => ({
    line: describeDelivery(message, call),
    requestId: message.requestId ?? "",
    name: findRequest(call.db, "id", message.requestId ?? "")?.name ?? "",
  }));
  const { contentProblems, systemProblems } = call.services;
  return show(call, "Problems", ProblemsPage, { system: systemProblems(), deliveries, content: contentProblems() });
}

/** Tries a message again, or all of them, or gives up on one that has failed. */
export async function settleProblem(call: Call): Promise<void> {
  const { answers, services } = call;
  const retry = answers.line("retry");
  if (retry) await sendAgain(services, retry === "all" ? retry : Number(retry));
  else await giveUpOnMessage(services, Number(answers.line("dismiss")));
  goTo(call, answers.line("back", 2000) || deskPaths.problems, { said: retry ? "retrying" : "dismissed" });
}
