import type { DeskContext } from "./call";
import { withinDesk } from "./show";

/** For a page whose sign-in has ended. `Location` is the address at which signed-in staff get the typing back. */
export function keepDraft({ request, response, drafts, values }: DeskContext): void {
  if (Object.keys(values).length === 0) return void response.status(204).end();
  const [page = ""] = withinDesk(String(request.query.page)).split("?");
  response.status(201).location(drafts.keep(page, values)).end();
}
