import { type ReactNode, startTransition, useEffect, useMemo, useRef } from "react";
import type { FieldErrors } from "~/domain/answers";
import { TRAP_FIELD } from "~/domain/forms";
import { pathIn } from "~/domain/language";
import { paths } from "~/domain/paths";
import { KEY_FIELD } from "~/domain/request";
import { useHydrated } from "~/ui/browser-state";
import { CallLink, WhatsappLink } from "~/ui/contact-links";
import { ErrorSummary } from "~/ui/error-summary";
import { FieldContext } from "~/ui/field";
import { focusOnArrival } from "~/ui/focus";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { ignoreSecondTap } from "~/ui/second-tap";
import type { Outcome } from "./setup";
import type { RequestForm } from "./use-request-form";

interface Props {
  state: RequestForm;
  submitLabel: string;
  sendingLabel: string;
  /** A line under the button. */
  note?: string;
  children: ReactNode;
}

const NO_ERRORS: FieldErrors = {};

function NotSent({ outcome }: { outcome: Extract<Outcome, { draft: string }> }): ReactNode {
  const { clinic, words } = useLayout();
  const { sending } = words;
  const box = useRef<HTMLDivElement>(null);
  const handOver = outcome.kind === "hand-over";
  const failureText = outcome.kind === "too-many" ? sending.tooMany : sending.notSentText;
  useEffect(() => {
    if (outcome) focusOnArrival(box.current);
  }, [outcome]);
  return (
    <div
      ref={box}
      role="alert"
      tabIndex={-1}
      // biome-ignore lint/a11y/noAutofocus: without scripts, this is what brings the message into view
      autoFocus
      className={`rounded-card border-2 p-5 ${handOver ? "border-leaf bg-mint" : "border-error bg-error-bg"}`}
    >
      <h2 className="text-h4">{handOver ? sending.handOver : sending.notSent}</h2>
      <p className="mt-2">{handOver ? sending.handOverText : failureText}</p>
      <div className="mt-4 flex flex-wrap gap-3">
        {clinic.whatsapp ? (
          <WhatsappLink href={outcome.draft} className="button button-ink">
            {sending.sendOnWhatsapp}
          </WhatsappLink>
        ) : (
          <a href={outcome.draft} className="button button-ink">
            {sending.sendByEmail}
          </a>
        )}
        <CallLink className="button" />
      </div>
    </div>
  );
}

/** What all four forms share: errors above the fields, and the trap, failure and button below them. */
export function Form({ state, submitLabel, sendingLabel, note, children }: Props): ReactNode {
  const { words, language, path } = useLayout();
  const { setup, start, outcome, corrected, sending, round } = state;
  const waitsForScripts = !useHydrated() && setup.hosting !== null;
  const isContact = setup.form === "contact";
  const refused = outcome?.kind === "refused" ? outcome.errors : NO_ERRORS;
  const fields = useMemo(() => ({ values: start, errors: refused }), [start, refused]);
  // The summary keeps every message, as a shorter one would move the field that is being typed in.
  const beside = useMemo(() => {
    const standing = Object.entries(refused).filter(([name]) => !corrected.includes(name));
    return { values: start, errors: Object.fromEntries(standing) };
  }, [start, refused, corrected]);

  return (
    <FieldContext value={fields}>
      <form
        key={round}
        ref={state.element}
        method="post"
        action={pathIn(language, path) + setup.postQuery}
        // A browser words its own checks in the phone's language, which is usually English.
        noValidate={!isContact || language !== "en"}
        // A field shows its own change, so the next key press need not wait for the form to render.
        onChange={() => startTransition(state.noteChange)}
        onSubmit={state.submit}
        className="grid grid-cols-1 gap-6"
      >
        <ErrorSummary />
        <FieldContext value={beside}>{children}</FieldContext>
        {!isContact && <input type="hidden" name="service" value={start.service?.[0] ?? ""} />}
        <input type="hidden" name={KEY_FIELD} value={state.key} />
        <label hidden>
          {words.fields.trap}
          <input type="text" name={TRAP_FIELD} autoComplete="off" />
        </label>
        {outcome && "draft" in outcome && <NotSent outcome={outcome} />}
        <div>
          <button
            type="submit"
            disabled={sending || waitsForScripts}
            onClick={ignoreSecondTap}
            className={`button w-full sm:w-auto sm:min-w-64 ${isContact ? "button-ink" : "button-book"}`}
          >
            {sending ? sendingLabel : submitLabel}
          </button>
          {setup.hosting && (
            <div className="mt-2 flex flex-wrap gap-x-6 text-label">
              <CallLink />
              <WhatsappLink>{words.actions.whatsapp}</WhatsappLink>
              <noscript className="text-small">{words.sending.needsScripts}</noscript>
            </div>
          )}
          <p className="mt-3 text-small text-soft">
            {note && <span>{note} </span>}
            <span>{words.booking.dataUse} </span>
            <Link to={paths.privacy} className="link">
              {words.shell.privacy}
            </Link>
          </p>
        </div>
      </form>
    </FieldContext>
  );
}
