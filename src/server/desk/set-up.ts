// The first account, made through a link that only whoever runs the server can see.

import { hash, timingSafeEqual } from "node:crypto";
import { createFirstAccount } from "~/actions/accounts";
import { withQuery } from "~/domain/paths";
import type { Services } from "~/server/services";
import { listAccounts } from "~/store/staff";
import SetUpPage from "~/web/desk/pages/set-up";
import { deskPaths } from "~/web/desk/paths";
import type { Call } from "./call";
import { hashPassword, readNewPassword, SHORTEST_PASSWORD } from "./passwords";
import { goTo, show } from "./show";
import { letIn } from "./sign-in";

/** Null once there is an account. */
export function setUpLink({ db, origin, setUpKey }: Services): string | null {
  return listAccounts(db).length > 0 ? null : origin + withQuery(deskPaths.setUp, { key: setUpKey });
}

function isInvited({ services, answers }: Call): boolean {
  const digest = (key: string): Buffer => hash("sha256", key, "buffer");
  return setUpLink(services) !== null && timingSafeEqual(digest(answers.line("key")), digest(services.setUpKey));
}

function showSetUp(call: Call, status: number): Promise<void> {
  const { key = [], name = [] } = call.values;
  const form = { values: { key, name }, errors: call.answers.errors };
  return show(call, "Set up", SetUpPage, { form, shortest: SHORTEST_PASSWORD }, status);
}

export function setUpPage(call: Call): Promise<void> | void {
  return isInvited(call) ? showSetUp(call, 200) : goTo(call, deskPaths.signIn);
}

export async function setUp(call: Call): Promise<void> {
  const { db, answers, words } = call;
  if (!isInvited(call)) return goTo(call, deskPaths.signIn);
  const name = answers.name("name", words.refusals.nameShort);
  const password = readNewPassword(answers, name);
  if (call.answers.hasRefusals) return showSetUp(call, 400);

  const passwordHash = await hashPassword(password);
  const account = await createFirstAccount(db, name, passwordHash);
  return account ? letIn(call, account) : goTo(call, deskPaths.signIn);
}
