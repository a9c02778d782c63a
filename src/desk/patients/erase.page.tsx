import { Fragment, type ReactNode } from "react";
import { BriefList } from "~/desk/cards/row";
import { type Card, counted } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { Heading, ValidationError, Warning } from "~/desk/shell/parts";

export default function ErasePage({ cards, error }: { cards: Card[]; error: string }): ReactNode {
  return (
    <form method="post" action={deskPaths.erase} className="max-w-measure">
      <ValidationError text={error} />
      <Heading
        title={`Erase ${counted(cards.length, "request")}?`}
        intro="Notes, history and unsent mail go too, and the patient's link stops working. This cannot be undone. Copies stay in the server's backups for 14 days, and in mail, spreadsheets and backups kept elsewhere."
      />
      {cards.some(({ status }) => status === "confirmed") && (
        <Warning>A confirmed visit is among these. Erasing it does not tell the patient, so cancel it first.</Warning>
      )}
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
