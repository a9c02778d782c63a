import { Fragment, type ReactNode } from "react";
import { BriefList } from "~/desk/cards/row";
import { type Card, counted } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { Heading, ValidationError } from "~/desk/shell/parts";
import { EraseWarnings, WHAT_REMAINS } from "./parts";

interface Props {
  cards: Card[];
  warnings: string[];
  error: string;
}

export default function ErasePage({ cards, warnings, error }: Props): ReactNode {
  return (
    <form method="post" action={deskPaths.erase} className="max-w-measure">
      <ValidationError text={error} />
      <Heading
        title={`Erase ${counted(cards.length, "request")}?`}
        intro={`Notes, history and unsent mail go too, and the patient's link stops working. ${WHAT_REMAINS}`}
      />
      <EraseWarnings cards={cards} warnings={warnings} />
      <BriefList cards={cards} />
      {cards.map(({ id, version }) => (
        <Fragment key={id}>
          <input type="hidden" name="id" value={id} />
          <input type="hidden" name={`version-${id}`} value={version} />
        </Fragment>
      ))}
      <div className="flex gap-3 border-line border-t pt-5 max-sm:flex-col">
        <button type="submit" className="button border-transparent bg-error text-white">
          Erase for good
        </button>
        <a href={deskPaths.inbox} className="button">
          Keep {cards.length === 1 ? "it" : "them"}
        </a>
      </div>
    </form>
  );
}
