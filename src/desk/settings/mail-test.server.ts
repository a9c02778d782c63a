import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { sendTestMessages } from "~/delivery/test-messages";
import { momentText } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { PATIENCE_MS } from "~/desk/shell/live";
import { redirectTo } from "~/desk/shell/render.server";
import { withQuery } from "~/domain/paths";
import { HOUR, type Instant } from "~/domain/time";
import type { MailTest } from "./mail-status";

/** Leaves time for the answer to reach the page before it stops waiting. */
const WAIT_MS: number = PATIENCE_MS - 5000;
const TOO_SLOW = `The mail server had not finished after ${WAIT_MS / 1000} seconds, so the test was stopped and may not arrive. Check the server's name and port, or try again.`;

/** The post redirects to its result, so that a reload sends nothing. */
const results = new LRUCache<string, { at: Instant; problem: string | null; settings: string }>({
  max: 100,
  ttl: HOUR,
  ttlAutopurge: true,
});

/** Null also once the settings have changed, as it says nothing of the new ones. */
export function testResult(context: DeskContext): MailTest | null {
  const result = results.get(context.answers.line("test"));
  if (result?.settings !== JSON.stringify(context.server.settings.smtp)) return null;
  return { when: momentText(result.at, context), problem: result.problem };
}

export async function postMailTest(context: DeskContext): Promise<void> {
  const { server, now } = context;
  const { smtp } = server.settings;
  const onlyMail = { smtp, formspree: null, emailJs: null, siteUrl: () => server.origin };
  const deadline = AbortSignal.timeout(WAIT_MS);
  const [result] = await sendTestMessages(onlyMail, server.site(), now, deadline);
  if (!result) return redirectTo(context, deskPaths.mail);

  const test = randomUUID();
  const problem = result.problem && deadline.aborted ? TOO_SLOW : result.problem;
  results.set(test, { at: now, problem, settings: JSON.stringify(smtp) });
  redirectTo(context, withQuery(deskPaths.mail, { test }));
}
