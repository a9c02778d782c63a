import type { ReactNode } from "react";
import type { Card } from "~/desk/model";
import { Warning } from "~/desk/shell/parts";

export const WHAT_REMAINS =
  "This cannot be undone. Copies stay in the server's backups for 14 days, and in mail, spreadsheets and backups kept elsewhere.";

/** A patient in a list. */
export interface PatientLine {
  id: number;
  name: string;
  detail: string;
}

/** An entry in a patient's own history. */
export interface NoteLine {
  id: number;
  /** Empty for a plain note. */
  what: string;
  note: string;
  by: string;
}

export function PatientList({
  patients,
  hrefOf,
  action,
}: {
  patients: PatientLine[];
  hrefOf(id: number): string;
  action: string;
}): ReactNode {
  return (
    <ul className="text-label">
      {patients.map(({ id, name, detail }) => (
        <li key={id} className="border-line border-t">
          <a href={hrefOf(id)} className="flex items-center justify-between gap-3 py-2">
            <span className="wrap-anywhere">
              <span translate="no" className="block font-semibold">
                {name}
              </span>
              <span className="text-small text-soft">{detail}</span>
            </span>
            <span className="link flex-none">{action}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function NoteList({ notes }: { notes: NoteLine[] }): ReactNode {
  return (
    <ol className="wrap-anywhere text-label">
      {notes.map(({ id, what, note, by }) => (
        <li key={id} className="border-line border-t py-2.5">
          {what && <p className="font-semibold">{what}</p>}
          <p className="whitespace-pre-line">{note}</p>
          <p className="text-small text-soft">{by}</p>
        </li>
      ))}
    </ol>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section>
      <h2 className="mb-3">{title}</h2>
      {children}
    </section>
  );
}

export function EraseWarnings({ cards, warnings }: { cards: Card[]; warnings: string[] }): ReactNode {
  return (
    <div className="wrap-anywhere empty:hidden">
      {cards.some(({ status }) => status === "confirmed") && (
        <Warning>A confirmed visit is among these. Erasing it does not tell the patient, so cancel it first.</Warning>
      )}
      {warnings.map((text) => (
        <Warning key={text}>{text}</Warning>
      ))}
    </div>
  );
}
