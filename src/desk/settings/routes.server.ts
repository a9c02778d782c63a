import type { DeskRoute } from "~/desk/context.server";
import { accountPath, deskPaths } from "~/desk/paths";
import { mailPage, postMail, postMailOff } from "./mail.server";
import { postMailTest } from "./mail-test.server";
import { postNewAccount, staffPage } from "./staff.server";
import { accountPage, postRemoval, postReset, postRole, removalPage } from "./staff-account.server";

/** None keeps a draft, as that would hold a password. */
export const SETTINGS_ROUTES: DeskRoute[] = [
  { method: "get", path: deskPaths.staff, handle: staffPage },
  { method: "post", path: deskPaths.staff, handle: postNewAccount },
  { method: "get", path: accountPath(":id"), handle: accountPage },
  { method: "post", path: accountPath(":id"), handle: postRole },
  { method: "get", path: accountPath(":id", "password"), handle: accountPage },
  { method: "post", path: accountPath(":id", "password"), handle: postReset },
  { method: "get", path: accountPath(":id", "remove"), handle: removalPage },
  { method: "post", path: accountPath(":id", "remove"), handle: postRemoval },
  { method: "get", path: deskPaths.mail, handle: mailPage },
  { method: "post", path: deskPaths.mail, handle: postMail },
  { method: "post", path: deskPaths.mailTest, handle: postMailTest },
  { method: "post", path: deskPaths.mailOff, handle: postMailOff },
];
