import type { ReactNode } from "react";
import { NextStepButtons, type Plans } from "~/desk/calls/next-step";
import { ActionButton } from "~/desk/cards/change-form";
import type { Card } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import type { PlainAction } from "~/domain/changes";
import { withQuery } from "~/domain/paths";
import { isUnanswered } from "~/domain/stored-request";
import { Disclosure } from "~/ui/disclosure";

/** The buttons belong to the note's form, so a note that is being written is saved with them. */
export const NOTE_FORM = "note";

const LABELS: Partial<Record<PlainAction, string>> = {
  answered: "Mark as answered",
  "no-answer": "No answer",
  attended: "Attended",
  missed: "Missed",
  restored: "Back to confirmed",
  seen: "Seen",
  kept: "Keep the time as it is",
  new: "Back to new",
  declined: "Decline it",
  cancelled: "Cancel it",
};

const PATIENT_SAYS: Partial<Record<PlainAction, string>> = {
  coming: "Is coming",
  "wants-earlier": "Would come earlier",
  "not-earlier": "No longer wants an earlier time",
  "recall-agreed": "Agrees to an e-mail when a check-up is due",
  "recall-stopped": "Wants no check-up e-mails",
};

interface Props {
  card: Card;
  actions: PlainAction[];
  /** The visit's day has come. */
  isDue: boolean;
  /** The form that books a time. */
  booking: ReactNode;
  /** It was just refused, so it must be in view. */
  bookingRefused: boolean;
  companions: string[];
  correctionRefused: boolean;
  plans: Plans | null;
}

/** The next steps that usually follow this status. */
function usualActions({ card, actions, isDue }: Props): PlainAction[] {
  const call: PlainAction[] = card.contacts.length > 0 ? ["no-answer"] : [];
  if (isUnanswered(card)) return card.isMessage ? ["answered", ...call] : call;
  const answers = actions.filter((one) => one === "seen" || one === "kept");
  return card.status === "confirmed" && isDue ? ["attended", "missed", ...answers] : answers;
}

function Buttons({ actions }: { actions: PlainAction[] }): ReactNode {
  return actions.map((action) => (
    <ActionButton key={action} form={NOTE_FORM} value={action} className="max-sm:grow">
      {LABELS[action] ?? PATIENT_SAYS[action]}
    </ActionButton>
  ));
}

export function RequestActions(props: Props): ReactNode {
  const { card, actions, booking, bookingRefused } = props;
  const { status, flag, isMessage } = card;
  const wantsTime = isUnanswered(card) && !isMessage;
  const confirmed = status === "confirmed";
  const over = status === "attended" || status === "missed";
  const usual = usualActions(props);
  const endings: PlainAction[] = wantsTime ? ["declined", "cancelled"] : confirmed ? ["cancelled"] : [];
  const corrections = actions.filter(
    (one) => LABELS[one] && one !== "no-answer" && !usual.includes(one) && !endings.includes(one),
  );
  const consent = props.plans?.recallMail;
  const needless: PlainAction[] = consent
    ? [consent.isAgreed ? "recall-agreed" : "recall-stopped"]
    : ["recall-agreed", "recall-stopped"];
  const says = actions.filter((one) => PATIENT_SAYS[one] && !needless.includes(one));

  return (
    <section className="panel pb-1 [&>details:last-child]:border-b-0">
      <div className="mb-4 flex items-center justify-between gap-3">
        <h2>{wantsTime ? "Confirm a time" : "What next?"}</h2>
        {wantsTime && (
          <div>
            <Buttons actions={usual} />
          </div>
        )}
      </div>
      {wantsTime && <div className="mb-5">{booking}</div>}
      {status === "attended" && (
        <div className="mb-4">
          <NextStepButtons form={NOTE_FORM} planned={props.plans?.lines ?? []} />
        </div>
      )}
      <div className="mb-5 flex flex-wrap gap-2 empty:hidden">
        {!wantsTime && <Buttons actions={usual} />}
        {(over || confirmed) && (
          <a
            href={withQuery(deskPaths.newBooking, { after: card.id })}
            className={`button button-small max-sm:grow ${over ? "button-book" : ""}`}
          >
            Book the next sitting
          </a>
        )}
      </div>
      {!wantsTime && !over && (
        <Disclosure
          title={confirmed ? "Move this visit" : "Book a visit"}
          open={bookingRefused || card.inClosure || card.needsDentist || flag === "asks-to-move"}
        >
          {booking}
        </Disclosure>
      )}
      {says.length > 0 && (confirmed || status === "attended") && (
        <Disclosure title="The patient says">
          <div className="flex flex-wrap gap-2">
            <Buttons actions={says} />
          </div>
        </Disclosure>
      )}
      {endings.length > 0 && (
        <Disclosure title={confirmed ? "Cancel this visit" : "Decline or cancel"}>
          <p className="mb-3 text-label">
            {confirmed
              ? "The time becomes free, and the patient's page says that the visit is cancelled."
              : "Decline if the clinic cannot offer a visit. Cancel if the patient no longer wants one."}
          </p>
          {confirmed && props.companions.length > 0 && (
            <label className="choice mb-3">
              <input type="checkbox" name="together" value="yes" form={NOTE_FORM} defaultChecked />
              Cancel for {props.companions.join(", ")} too
            </label>
          )}
          <div className="flex flex-wrap gap-2 text-error">
            <Buttons actions={endings} />
          </div>
        </Disclosure>
      )}
      {corrections.length > 0 && (
        <Disclosure title="Correct the status" open={props.correctionRefused}>
          <div className="flex flex-wrap gap-2">
            <Buttons actions={corrections} />
          </div>
        </Disclosure>
      )}
    </section>
  );
}
