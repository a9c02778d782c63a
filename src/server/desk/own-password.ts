import { changePassword, findAccount } from "~/store/staff";
import { write } from "~/store/write";
import PasswordPage from "~/web/desk/pages/password";
import { deskPaths } from "~/web/desk/paths";
import type { Call } from "./call";
import { WAIT_MINUTES } from "./door";
import { hashPassword, passwordMatches, readNewPassword, SHORTEST_PASSWORD } from "./passwords";
import { goTo, show } from "./show";
import { markBrowser, signedIn, signInToken, TRIES } from "./sign-in";

export function passwordPage(call: Call, status: number = 200): Promise<void> {
  return show(
    call,
    "Your password",
    PasswordPage,
    { errors: call.answers.errors, shortest: SHORTEST_PASSWORD },
    status,
  );
}

export async function changeOwnPassword(call: Call): Promise<void> {
  const { db, services, request, answers, who } = call;
  const account = findAccount(db, who);
  const password = readNewPassword(answers, who);
  if (!account || call.answers.hasRefusals) return passwordPage(call, 400);

  const refuse = (status: number, text: string): Promise<void> => {
    answers.refuse("current", text);
    return passwordPage(call, status);
  };
  const tries = `password of ${account.id}`;
  if (!services.door.admit({ [tries]: TRIES.perName })) {
    return refuse(429, `Too many wrong tries. Wait ${WAIT_MINUTES} minutes, then try again.`);
  }
  const isPresent = (one: string): Promise<boolean> => passwordMatches(one, account.passwordHash);
  // After a double tap, the new password is already the present one.
  const proven = (await isPresent(answers.all("current")[0] ?? "")) || (await isPresent(password));
  if (!proven) return refuse(400, "That is not your present password.");
  services.door.forgive([tries]);

  const passwordHash = await hashPassword(password);
  const changed = await write(db, () => {
    // The account may have been reset or removed while the password was being checked.
    if (!signedIn(services, request)) return false;
    changePassword(db, account, passwordHash, signInToken(request));
    return true;
  });
  if (!changed) return goTo(call, deskPaths.signIn, { said: "unsaved" });
  markBrowser(call, { ...account, passwordHash });
  goTo(call, deskPaths.inbox, { said: "password" });
}
