import type { ReactNode } from "react";
import { CallForm } from "~/desk/calls/call-form";
import type { Plans } from "~/desk/calls/next-step";
import { ChangeForm } from "~/desk/cards/change-form";

const ROW = "wrap-anywhere flex items-center justify-between gap-4 border-line border-t py-1 text-label";

/** The calls that a patient is due, and whether her check-ups are also mailed. */
export function PlanList({ calls, recallMail }: Plans): ReactNode {
  return (
    <>
      {calls.map(({ key, text, isOpen }) => (
        <CallForm key={key} entries={[key]} className={ROW}>
          <p className="py-1">{text}</p>
          <button
            type="submit"
            name="action"
            value={isOpen ? "calls-stopped" : "calls-resumed"}
            className="link tap flex-none"
          >
            {isOpen ? "Stop calling" : "Call again"}
          </button>
        </CallForm>
      ))}
      {recallMail && (
        <ChangeForm card={recallMail.request} className={ROW}>
          <p className="py-1">
            {recallMail.isAgreed ? `Agreed to check-up e-mails, at ${recallMail.email}.` : "Gets no check-up e-mails."}
          </p>
          <button
            type="submit"
            name="action"
            value={recallMail.isAgreed ? "recall-stopped" : "recall-agreed"}
            className="link tap flex-none"
          >
            {recallMail.isAgreed ? "Stop them" : "Has agreed"}
          </button>
        </ChangeForm>
      )}
    </>
  );
}
