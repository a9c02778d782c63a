import { type MouseEvent, type ReactNode, useState } from "react";
import { ActionButton, ChangeForm } from "~/desk/cards/change-form";
import { BriefList, Row } from "~/desk/cards/row";
import { ClashCheck } from "~/desk/diary/clash-check";
import type { Card, Verdict } from "~/desk/model";
import { requestPath } from "~/desk/paths";
import { timeValue } from "~/domain/appointment-times";
import { isUnanswered } from "~/domain/stored-request";

export const ERASE_FORM = "erase";

export interface InboxEntry {
  card: Card;
  proposal: Verdict | null;
  lookAlikes: Card[];
  undelivered: boolean;
}

function QuickConfirm({ card, proposal }: InboxEntry): ReactNode {
  return (
    proposal && (
      <ChangeForm card={card} ref={scrollIntoView} className="mt-1">
        <input type="hidden" name="branch" value={proposal.appointment.branch} />
        <input type="hidden" name="date" value={proposal.appointment.date} />
        <input type="hidden" name="time" value={timeValue(proposal.appointment.time)} />
        <input type="hidden" name="together" value="yes" />
        <ClashCheck verdict={proposal} verb="Confirm" />
        <div className="mt-2 flex flex-wrap items-center justify-end gap-x-5 max-sm:justify-between">
          <a href={requestPath(card.id)} className="link tap text-label">
            Choose another time
          </a>
          <ActionButton value="no-answer">No answer</ActionButton>
        </div>
      </ChangeForm>
    )
  );
}

function scrollIntoView(form: HTMLFormElement | null): void {
  form?.scrollIntoView({ block: "nearest" });
}

export function InboxRow({ entry, erasing }: { entry: InboxEntry; erasing: boolean }): ReactNode {
  // Held as it was when opened, so that a colleague's change meanwhile is reported and not passed over.
  const [opened, setOpened] = useState<InboxEntry | null>(null);
  const { card, proposal, lookAlikes, undelivered } = entry;
  const toggle = (event: MouseEvent): void => {
    event.preventDefault();
    setOpened(opened ? null : entry);
  };
  const whom = <span className="sr-only"> {card.name}</span>;

  function button(): ReactNode {
    if (erasing) {
      return (
        <label className="choice min-h-11 grow py-0">
          <input type="checkbox" name="id" value={card.id} form={ERASE_FORM} />
          <span>Erase{whom}</span>
        </label>
      );
    }
    if (card.flag === "cancelled") {
      return (
        <ChangeForm card={card} className="grid grow">
          <ActionButton value="seen">Seen{whom}</ActionButton>
        </ChangeForm>
      );
    }
    const needsTime = card.flag === "asks-to-move" || (isUnanswered(card) && !card.isMessage && !card.suspectedSpam);
    if (!needsTime) return null;
    return (
      <a
        href={requestPath(card.id)}
        onClick={proposal || opened ? toggle : undefined}
        aria-expanded={proposal ? opened !== null : undefined}
        className={`button button-small grow ${opened ? "" : "button-book"}`}
      >
        {opened ? "Close" : proposal ? "Confirm" : "Choose a time"}
        {whom}
      </a>
    );
  }

  const others = lookAlikes.length > 0 && (
    <div className="rounded-field bg-white px-4">
      <p className="py-2 text-small text-soft">Same name and number</p>
      <BriefList cards={lookAlikes} />
    </div>
  );
  return (
    <Row
      card={card}
      undelivered={undelivered}
      below={
        (others || opened) && (
          <>
            {others}
            {opened && <QuickConfirm {...opened} />}
          </>
        )
      }
    >
      {button()}
    </Row>
  );
}
