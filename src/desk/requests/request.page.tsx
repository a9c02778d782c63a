import type { ReactNode, SyntheticEvent } from "react";
import type { Plans } from "~/desk/calls/next-step";
import { ActionButton, ChangeForm } from "~/desk/cards/change-form";
import { BriefList } from "~/desk/cards/row";
import { Tags } from "~/desk/cards/tags";
import { AppointmentFields, type BookingProps } from "~/desk/diary/appointment-fields";
import type { Card, DeliveryLine } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { DeliveryItem } from "~/desk/problems/delivery-item";
import { ValidationError } from "~/desk/shell/parts";
import type { PlainAction } from "~/domain/changes";
import { withQuery } from "~/domain/paths";
import type { Line } from "~/i18n/wording";
import { ErrorSummary } from "~/ui/error-summary";
import { Facts } from "~/ui/facts";
import { Choice, FieldContext, type FieldState, TextArea } from "~/ui/field";
import { NOTE_FORM, RequestActions } from "./buttons";
import { type RequestLinks, RequestSummary } from "./summary";

interface Props {
  card: Card;
  /** What the patient first asked for, where something else is booked. */
  asked: string;
  /** The other day that they now ask for. */
  reschedule: string;
  otherFields: Line[];
  received: string;
  /** Where it came from. */
  source: string;
  plans: Plans | null;
  actions: PlainAction[];
  isDue: boolean;
  form: FieldState;
  booking: BookingProps;
  /** Those whose visits follow this one. */
  companions: string[];
  error: string;
  /** The visits that the refusal names. Posting them again is consent to share their time. */
  alongside: string[];
  /** Newest first. */
  history: { id: number; what: string; note: string; by: string }[];
  deliveries: DeliveryLine[];
  family: Card[];
  links: RequestLinks;
}

function History({ history, received, source }: Props): ReactNode {
  return (
    <ol className="wrap-anywhere mt-5 text-label">
      {[...history, { id: 0, what: "Received", note: source, by: received }].map(({ id, what, note, by }) => (
        <li key={id} className="border-line border-t py-2.5">
          <p className="font-semibold">{what}</p>
          {note && <p className="whitespace-pre-line">{note}</p>}
          <p className="text-small text-soft first-letter:uppercase">{by}</p>
        </li>
      ))}
    </ol>
  );
}

/** A note that is being written is saved with the booking, although it stands in another form. */
function takeNoteAlong({ currentTarget }: SyntheticEvent<HTMLFormElement>): void {
  currentTarget.note.value = document.forms.namedItem(NOTE_FORM)?.note.value ?? "";
}

export default function RequestPage(props: Props): ReactNode {
  const { card, form, family, deliveries } = props;

  const bookingForm = (
    <ChangeForm card={card} onSubmit={takeNoteAlong}>
      {" "}
      <input type="hidden" name="note" />
      {props.companions.length > 0 && (
        <div className="mb-5">
          <Choice
            type="checkbox"
            name="together"
            value="yes"
            label={`With ${props.companions.join(", ")}, back to back`}
          />
        </div>
      )}
      <AppointmentFields {...props.booking} ownId={card.id} verb={card.status === "confirmed" ? "Move" : "Confirm"} />
    </ChangeForm>
  );

  return (
    <FieldContext value={form}>
      <ValidationError text={props.error} />
      <div className="mb-5 empty:hidden">
        <ErrorSummary />
      </div>
      <div className="mb-5 grid gap-2">
        <h1 translate="no" className="wrap-anywhere leading-tight">
          {card.name}
        </h1>
        <Tags card={card} />
      </div>
      <div className="grid grid-cols-1 items-start gap-x-14 gap-y-9 lg:grid-cols-[minmax(0,7fr)_minmax(0,5fr)]">
        <div className="grid grid-cols-1 gap-4">
          <RequestSummary card={card} asked={props.asked} reschedule={props.reschedule} {...props.links} />
          {props.otherFields.length > 0 && <Facts lines={props.otherFields} />}
          <RequestActions
            {...props}
            booking={bookingForm}
            correctionRefused={props.alongside.length > 0}
            bookingRefused={form.values.action?.[0] === "book"}
          />
        </div>
        <div className="grid grid-cols-1 gap-9">
          <section>
            <h2 className="mb-3">Notes and history</h2>
            <ChangeForm card={card} id={NOTE_FORM}>
              {props.alongside.map((id) => (
                <input key={id} type="hidden" name="alongside" value={id} />
              ))}
              <TextArea name="note" label="Note" hint="Only staff see it." rows={2} />
              <ActionButton value="note" className="mt-3">
                Add the note
              </ActionButton>
            </ChangeForm>
            <History {...props} />
          </section>
          {card.contacts.length > 0 && (
            <section>
              <h2 className="mb-3">Same phone number</h2>
              {family.length > 0 ? (
                <BriefList cards={family} />
              ) : (
                <p className="text-label text-soft">No other visits.</p>
              )}
              <a href={withQuery(deskPaths.newBooking, { like: card.id })} className="link tap text-label">
                Book another visit for this family
              </a>
            </section>
          )}
          {deliveries.length > 0 && (
            <section>
              <h2 className="mb-3">Mail</h2>
              <ul>
                {deliveries.map((line) => (
                  <DeliveryItem key={line.id} line={line} />
                ))}
              </ul>
            </section>
          )}
          <p className="flex flex-wrap items-center justify-between gap-x-6 border-line border-t pt-2 text-small text-soft">
            <span className="select-all">{card.id}</span>
            <a href={withQuery(deskPaths.erase, { id: card.id })} className="link tap text-error">
              Erase this request
            </a>
          </p>
        </div>
      </div>
    </FieldContext>
  );
}
