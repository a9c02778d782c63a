import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import type { DeskContext } from "~/desk/context.server";
import { STATUS_NAMES } from "~/desk/model";
import { branchName, timeValue } from "~/domain/appointment-times";
import { describeRequest } from "~/domain/describe";
import type { FieldName } from "~/domain/request-fields";
import { fieldNames, plainValue, REQUEST_FIELDS } from "~/domain/request-fields";
import type { StoredRequest } from "~/domain/stored-request";
import { type Instant, momentAt } from "~/domain/time";
import { type HistoryEntry, notesOn } from "~/store/history";
import { pagesOfRequests } from "~/store/requests";

/** The order that people's own sheets may rely on. Any other column follows. */
const FIRST_COLUMNS: string[] = [
  ...["ID", "Received", "Form", "Status", "Name", "Phone", "E-mail", "Booked by", "Booker's phone", "Language"],
  ...["Branch asked for", "Date asked for", "Time asked for", "Treatment", "Urgent", "Possible spam"],
  ...["Branch booked", "Date booked", "Time booked", "Subject", "Message", "Notes"],
];

// An apostrophe keeps Excel from running a cell as a formula, and from turning a phone number into a sum.
const FORMAT = { quoted: true, escape_formulas: true, record_delimiter: "windows" } as const;

function stamp(at: Instant): string {
  const { date, minutes } = momentAt(at);
  return `${date} ${timeValue(minutes)}`;
}

function rowOf(
  request: StoredRequest,
  notes: HistoryEntry[],
  context: DeskContext,
): Record<string, string | undefined> {
  const { time, window, appointment } = request;
  const { branch, treatments, dentist, companions } = describeRequest({ ...request, window: null }, context);
  // Dates and times stay in a form that sorts.
  const cells: Partial<Record<FieldName, string | null>> = {
    branch,
    treatments,
    dentist,
    companions,
    time: time === null ? window : timeValue(time),
  };
  return {
    ...Object.fromEntries(
      fieldNames().map((name) => [REQUEST_FIELDS[name].heading, cells[name] ?? plainValue(name, request)]),
    ),
    ID: request.id,
    Received: stamp(request.createdAt),
    Status: STATUS_NAMES[request.status],
    ...(appointment && {
      "Branch booked": branchName(context.clinic, appointment.branch),
      "Date booked": appointment.date,
      "Time booked": timeValue(appointment.time),
    }),
    Notes: notes.map(({ note }) => note).join("\n"),
  };
}

async function* chunks(context: DeskContext): AsyncGenerator<string> {
  const columns = [
    ...new Set([...FIRST_COLUMNS, ...fieldNames().flatMap((name) => REQUEST_FIELDS[name].heading ?? [])]),
  ];
  // Without the byte order mark, Excel garbles Marathi and Hindi.
  yield stringify([columns], { ...FORMAT, bom: true });
  for (const page of pagesOfRequests(context.db)) {
    const ids = page.map(({ id }) => id);
    const notes = notesOn(context.db, ids);
    const rows = page.map((request) => rowOf(request, notes.get(request.id) ?? [], context));
    yield stringify(rows, { ...FORMAT, columns });
    // A fast reader never makes the stream wait, so patients' pages get their turn here.
    await setImmediate();
  }
}

export async function spreadsheet(context: DeskContext): Promise<void> {
  context.response.attachment(`requests-${momentAt(context.now).date}.csv`);
  await pipeline(chunks(context), context.response).catch((error) => {
    // The download was cancelled.
    if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
}
