import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { pathIn } from "~/domain/language";
import { paths } from "~/domain/paths";
import type { BookingForm as Kind } from "~/domain/request";
import { useLayout } from "~/ui/layout";
import { ExactFields, FamilyFields, QuickFields } from "./booking-fields";
import { Form } from "./form";
import { ReceiptCard } from "./receipt-card";
import { patientCopySettled } from "./send";
import type { FormSetup } from "./setup";
import { markAsSent, type RequestForm, useRequestForm } from "./use-request-form";

const FIELDS: Record<Kind, ComponentType<{ state: RequestForm }>> = {
  exact: ExactFields,
  family: FamilyFields,
  quick: QuickFields,
};
const REDIRECT_MS: Partial<Record<Kind, number>> = { exact: 3000, quick: 2000 };

/** Moves on to the thank-you page, unless a key or a tap shows that the patient is still reading. */
function Redirect({ after }: { after: number }): ReactNode {
  const { language, words } = useLayout();
  const [staying, setStaying] = useState(false);

  useEffect(() => {
    if (staying) return;
    const stay = (): void => setStaying(true);
    const listening = new AbortController();
    const timer = setTimeout(async () => {
      await patientCopySettled();
      if (listening.signal.aborted) return;
      // Coming Back to this page must not throw the patient forward again.
      stay();
      markAsSent(false);
      location.assign(pathIn(language, paths.thankYou));
    }, after);
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, stay, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [staying, after, language]);

  // It keeps its space, so that the button under a finger does not move.
  return <p className={`mt-3 text-small text-soft ${staying ? "invisible" : ""}`}>{words.receipt.redirecting}</p>;
}

export function BookingForm({ kind, setup }: { kind: Kind; setup: FormSetup }): ReactNode {
  const state = useRequestForm(setup);
  const { booking, receipt } = useLayout().words;
  const Fields = FIELDS[kind];
  const redirectMs = REDIRECT_MS[kind];

  if (state.outcome?.kind === "received") {
    return (
      <ReceiptCard receipt={state.outcome.receipt} takesFocus>
        <button type="button" onClick={state.startAgain} className="button button-book mt-3 max-sm:w-full">
          {receipt.another}
        </button>
        {/* Where the browser keeps nothing, the next page could not repeat the receipt. */}
        {redirectMs && !state.outcome.isEarlier && navigator.cookieEnabled && <Redirect after={redirectMs} />}
      </ReceiptCard>
    );
  }
  return (
    <Form
      state={state}
      submitLabel={booking.submit}
      sendingLabel={kind === "exact" ? booking.booking : booking.submitting}
      note={booking.notHeld}
    >
      <Fields state={state} />
    </Form>
  );
}
