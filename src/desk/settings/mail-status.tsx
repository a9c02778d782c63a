import { type ReactNode, useEffect, useState } from "react";
import { deskPaths } from "~/desk/paths";
import { PATIENCE_MS } from "~/desk/shell/live";

export interface MailInUse {
  host: string;
  from: string;
  /** Null while the clinic's address is the sample's and no other is given. */
  to: string | null;
}

export interface MailTest {
  when: string;
  /** Null when the mail server took it. */
  problem: string | null;
}

function TestResult({ when, problem }: MailTest): ReactNode {
  if (!problem)
    return (
      <p role="status" className="rounded-field bg-mint px-4 py-3 text-label">
        <b className="font-semibold">The mail server took the test {when}.</b> Look in the inbox, and under Spam, for a
        message from “Website Test”.
      </p>
    );
  // A problem ends with the server's own words, in brackets.
  const [, cause = problem, detail] = /^(.*?) \((.*)\)$/s.exec(problem) ?? [];
  return (
    <div role="alert" className="rounded-field border-2 border-error bg-error-bg px-4 py-3 text-label">
      <p>
        <b className="font-semibold">The test failed {when}.</b> {cause}
      </p>
      {detail && <p className="mt-1 text-small">Details: {detail}</p>}
    </div>
  );
}

function TestButton(): ReactNode {
  const [isSending, setSending] = useState(false);
  useEffect(() => {
    if (!isSending) return;
    // An answer loads a new page. Without one, the button comes back when the desk stops waiting.
    const timer = setTimeout(setSending, PATIENCE_MS, false);
    return () => clearTimeout(timer);
  }, [isSending]);
  return (
    <form method="post" action={deskPaths.mailTest} onSubmit={() => setSending(true)}>
      <button type="submit" aria-live="polite" className="button button-ink max-sm:w-full">
        {isSending ? "Sending…" : "Send a test"}
      </button>
    </form>
  );
}

export function MailStatus({ inUse, test }: { inUse: MailInUse; test: MailTest | null }): ReactNode {
  const facts = [
    ["Sent from", inUse.from],
    ["Through", inUse.host],
    ["Who is told", inUse.to ?? "Nobody, as the clinic's e-mail address is still the sample's"],
  ];
  return (
    <section className="panel wrap-anywhere mb-8 grid grid-cols-1 gap-4">
      <h2>Mail is switched on</h2>
      {test && <TestResult {...test} />}
      <dl className="grid grid-cols-1 gap-2 text-label">
        {facts.map(([name, value]) => (
          <div key={name} className="sm:flex">
            <dt className="flex-none text-soft sm:w-32">{name}</dt>
            <dd className="font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
      <TestButton />
    </section>
  );
}
