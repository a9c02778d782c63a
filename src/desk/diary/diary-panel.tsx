import { Cancel01Icon } from "@hugeicons/core-free-icons";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { ActionButton, ChangeForm } from "~/desk/cards/change-form";
import { ContactButtons } from "~/desk/cards/row";
import { Tags } from "~/desk/cards/tags";
import { type DentistOption, useDesk } from "~/desk/model";
import { deskPaths, requestPath } from "~/desk/paths";
import { withQuery } from "~/domain/paths";
import type { IsoDate, Minutes } from "~/domain/time";
import { Icon } from "~/ui/icon";
import { shortDay } from "./diary-controls";
import type { Selection } from "./diary-model";
import { MoveForm } from "./diary-move";

/** A form has a fixed height on a phone, so that its buttons stay under the thumb as the verdict changes. */
const HEIGHTS: Record<Selection["mode"], string> = {
  summary: "",
  move: "max-sm:h-[42rem] max-sm:max-h-[94dvh]",
  length: "max-sm:h-[30rem] max-sm:max-h-[94dvh]",
};

interface Props {
  selection: Selection;
  today: IsoDate;
  step: Minutes;
  dentists: DentistOption[];
  /** Null closes it. */
  onChange(selection: Selection | null): void;
}

function Summary({ selection, today, onChange }: Props): ReactNode {
  const { card } = selection.visit;
  const { date } = selection.column;
  const isConfirmed = card.status === "confirmed";
  const modeButton = (mode: Selection["mode"], label: string): ReactNode => (
    <button type="button" onClick={() => onChange({ ...selection, mode })} className="button button-small">
      {label}
    </button>
  );
  return (
    <ChangeForm card={card} className="grid grid-cols-1 gap-2">
      <Tags card={card} usual="confirmed" />
      <p className="wrap-anywhere text-label empty:hidden">{card.about}</p>
      <p className="wrap-anywhere line-clamp-3 text-leaf text-small empty:hidden">{card.lastNote}</p>
      <div className="mt-2 flex gap-2">
        <a href={requestPath(card.id)} className="button button-small button-quiet grow">
          Open
        </a>
        {card.contacts[0] && <ContactButtons contact={card.contacts[0]} />}
      </div>
      <div className="grid grid-cols-2 gap-2">
        {isConfirmed && date <= today && (
          <>
            <ActionButton value="attended">Attended</ActionButton>
            <ActionButton value="missed">Missed</ActionButton>
          </>
        )}
        {isConfirmed && modeButton("move", "Move")}
        {isConfirmed && date >= today && modeButton("length", "Length")}
        <a href={withQuery(deskPaths.newBooking, { after: card.id })} className="button button-small col-span-2">
          Book the next sitting
        </a>
      </div>
    </ChangeForm>
  );
}

/** It keeps the visit as it was when tapped, so a change that a colleague makes meanwhile is never undone unawares. */
export function VisitPanel(props: Props): ReactNode {
  const { format } = useDesk();
  const { visit, column, mode } = props.selection;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={() => props.onChange(null)}
      onClick={({ target }) => target === dialog.current && dialog.current?.close()}
      className="fixed inset-x-0 top-auto bottom-0 max-h-[94dvh] w-full max-w-none overflow-y-auto overscroll-contain rounded-t-card bg-white text-ink shadow-float backdrop:bg-ink/25 sm:top-6 sm:right-6 sm:bottom-auto sm:left-auto sm:w-104 sm:rounded-card print:hidden"
    >
      <div className={`p-4 sm:p-6 max-sm:overflow-y-auto ${HEIGHTS[mode]}`}>
        <div className="mb-3 flex items-start justify-between gap-3">
          <div className="wrap-anywhere">
            <h2 id={titleId} translate="no">
              {visit.card.name}
            </h2>
            <p className="text-small text-soft">
              {mode !== "summary" && "Booked for "}
              {[`${shortDay(column.date, format)}, ${format.spans([visit])}`, visit.card.dentist, visit.card.branch]
                .filter(Boolean)
                .join(" · ")}
            </p>
          </div>
          <button
            type="button"
            aria-label="Close"
            onClick={() => dialog.current?.close()}
            className="button button-small button-quiet w-11 flex-none px-0"
          >
            <Icon of={Cancel01Icon} />
          </button>
        </div>
        {mode === "summary" ? <Summary {...props} /> : <MoveForm {...props} />}
      </div>
    </dialog>
  );
}
