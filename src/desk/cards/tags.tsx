import { Clock01Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { type Card, STATUS_NAMES, useDesk } from "~/desk/model";
import { onlyBranch } from "~/domain/clinic";
import type { Status } from "~/domain/stored-request";
import { OPEN_STATUSES } from "~/domain/stored-request";
import { Icon } from "~/ui/icon";

const PLAIN = "border-line-strong text-soft";
const TROUBLE = "bg-rose text-oxide";

const STATUS_LOOKS: Record<Status, string> = {
  new: "bg-sun",
  "no-answer": "bg-plaster",
  confirmed: "bg-mint",
  attended: "bg-leaf text-paper",
  answered: "bg-mint",
  missed: TROUBLE,
  declined: PLAIN,
  cancelled: PLAIN,
};

export function StatusTag({ status }: { status: Status }): ReactNode {
  return <span className={`tag ${STATUS_LOOKS[status]}`}>{STATUS_NAMES[status]}</span>;
}

interface Props {
  card: Card;
  undelivered?: boolean;
  /** The status that goes without saying in this list. */
  usual?: Status;
}

export function Tags({ card, undelivered, usual = "new" }: Props): ReactNode {
  const { status, promise, flag } = card;
  const place = onlyBranch(useDesk().clinic) ? "Clinic" : "Branch";
  const tags: [unknown, string, string][] = [
    [flag === "asks-to-move", "Asks for another time", "bg-sun"],
    [flag === "cancelled", "Cancelled by the patient", "bg-plaster"],
    [card.inClosure, `${place} closed: move it`, TROUBLE],
    [card.needsDentist && !card.inClosure, "Dentist away: move or hand over", TROUBLE],
    [card.saidComing, "Said they are coming", "bg-mint"],
    [card.wantsEarlier, "Would come earlier", "bg-sky"],
    [card.companions.length > 0 || card.party, "Family", PLAIN],
    [card.isMessage, "Message", PLAIN],
    [card.language, card.language, PLAIN],
    [card.suspectedSpam, "Possible spam", PLAIN],
    [undelivered, "E-mail not delivered", TROUBLE],
  ];
  return (
    <p className="flex flex-wrap gap-1.5 empty:hidden">
      {card.urgent && OPEN_STATUSES.includes(status) && <span className="tag bg-oxide text-white">Urgent</span>}
      {promise && (
        <span className={`tag pl-1.5 ${promise.pressing ? TROUBLE : "bg-sky"}`}>
          <Icon of={Clock01Icon} className="size-4" />
          {promise.text}
        </span>
      )}
      {status !== usual && flag !== "cancelled" && <StatusTag status={status} />}
      {tags.map(
        ([shown, text, look]) =>
          Boolean(shown) && (
            <span key={text} className={`tag ${look}`}>
              {text}
            </span>
          ),
      )}
    </p>
  );
}
