import type { ReactNode } from "react";
import { BriefList, briefText } from "~/desk/cards/row";
import { type Card, counted, STATUS_NAMES } from "~/desk/model";
import { patientPath } from "~/desk/paths";
import { Heading, ValidationError } from "~/desk/shell/parts";
import { spacedPhone } from "~/domain/phone";
import { Choice, ChoiceGroup, FieldContext } from "~/ui/field";
import { EraseWarnings, type NoteLine, NoteList, Section, WHAT_REMAINS } from "./parts";
import { VisitList } from "./visit-list";

interface Props {
  id: number;
  name: string;
  stamp: string;
  visits: Card[];
  notes: NoteLine[];
  lookAlikes: Card[];
  ticked: string[];
  /** Other people's requests that name her. */
  mentions: Card[];
  relatives: string[];
  warnings: string[];
  error: string;
}

function describeLookAlike(card: Card): string {
  const reach = card.contacts[0] ? spacedPhone(card.contacts[0].phone) : card.email;
  const others = card.companions.length > 0 && `Also for ${card.companions.join(", ")}`;
  return [STATUS_NAMES[card.status], reach, briefText(card), others].filter(Boolean).join(" · ");
}

export default function ErasePatientPage(props: Props): ReactNode {
  const { id, name, visits, notes, lookAlikes, mentions, relatives } = props;
  return (
    <form method="post" action={patientPath(id, "erase")} className="wrap-anywhere max-w-measure">
      <ValidationError text={props.error} />
      <Heading
        title={`Erase ${name}?`}
        intro="The patient's page and details go, with all that is listed here. Each visit's notes, history and unsent mail go too, and its private link stops working."
      />
      <EraseWarnings cards={visits} warnings={props.warnings} />
      <input type="hidden" name="stamp" value={props.stamp} />
      <div className="my-6 grid grid-cols-1 gap-7">
        <Section title={counted(visits.length, "visit")}>
          <VisitList cards={visits} patient={name} empty="" />
        </Section>
        {notes.length > 0 && (
          <Section title={counted(notes.length, "note")}>
            <NoteList notes={notes} />
          </Section>
        )}
        {mentions.length > 0 && (
          <Section title="The name in other people's requests">
            <p className="mb-3 text-label text-soft">
              These stay, and no longer say that {name} booked them or comes along.
            </p>
            <BriefList cards={mentions} />
          </Section>
        )}
        {lookAlikes.length > 0 && (
          <FieldContext value={{ values: { also: props.ticked }, errors: {} }}>
            <ChoiceGroup name="also" label="Erase these too?" hint="They are not booked, and look like this patient's.">
              <div className="grid grid-cols-1 gap-2">
                {lookAlikes.map((card) => (
                  <Choice
                    key={card.id}
                    type="checkbox"
                    name="also"
                    value={card.id}
                    label={card.name}
                    detail={describeLookAlike(card)}
                  />
                ))}
              </div>
            </ChoiceGroup>
          </FieldContext>
        )}
        <Section title="What stays">
          {relatives.length > 0 && (
            <p className="mb-2 text-label">
              {relatives.join(", ")}, with their visits, the number and e-mail that they share, and whatever is written
              in their notes.
            </p>
          )}
          <p className="text-label">{WHAT_REMAINS}</p>
        </Section>
      </div>
      <div className="flex gap-3 border-line border-t pt-5 max-sm:flex-col">
        <button type="submit" className="button border-transparent bg-error text-white">
          Erase for good
        </button>
        <a href={patientPath(id)} className="button">
          Keep the patient
        </a>
      </div>
    </form>
  );
}
