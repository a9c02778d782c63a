import { type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useHydrated } from "~/ui/browser-state";
import { useLayout } from "~/ui/layout";
import { recall, remember } from "./storage";
import { CONSENT_KEY, hasConsent, startTag, stopTag } from "./tag";

/** For the footer: a button that is always there, and a bar that floats until the visitor has chosen. */
export function Consent({ measurementId }: { measurementId: string }): ReactNode {
  const { consent } = useLayout().words;
  const hydrated = useHydrated();
  const [asking, setAsking] = useState<"unasked" | "again" | null>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const bar = useRef<HTMLElement>(null);

  useEffect(() => {
    if (hasConsent()) startTag(measurementId);
    if (recall(CONSENT_KEY) === null) setAsking("unasked");
  }, [measurementId]);

  function askAgain(): void {
    flushSync(() => setAsking("again"));
    bar.current?.focus();
  }

  function choose(answer: "yes" | "no"): void {
    remember(CONSENT_KEY, answer);
    if (answer === "yes") startTag(measurementId);
    else stopTag();
    (asking === "again" ? opener.current : document.querySelector("main"))?.focus({ preventScroll: true });
    setAsking(null);
  }

  return (
    <>
      <button
        ref={opener}
        type="button"
        onClick={askAgain}
        className={`tap hover:underline ${hydrated ? "" : "invisible"}`}
      >
        {consent.title}
      </button>
      {asking && (
        <section
          ref={bar}
          tabIndex={-1}
          aria-label={consent.title}
          // The page makes room below, so that the bar never hides what has the focus.
          className="fixed inset-x-3 bottom-20 z-20 max-w-md rounded-field border border-leaf-mid bg-ink p-3 shadow-float lg:bottom-5 lg:left-5 print:hidden [footer:has(&)]:pb-64 [html:has(&)]:scroll-pb-64"
        >
          <p>{consent.question}</p>
          <div className="mt-2 flex gap-2">
            {(["no", "yes"] as const).map((answer) => (
              <button key={answer} type="button" onClick={() => choose(answer)} className="button min-h-11 flex-1 px-2">
                {consent[answer]}
              </button>
            ))}
          </div>
        </section>
      )}
    </>
  );
}
