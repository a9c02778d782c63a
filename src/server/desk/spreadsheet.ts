import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import { describeRequest } from "~/domain/describe";
import type { StoredRequest } from "~/domain/stored-request";
import { type Instant, momentAt } from "~/domain/time";
import { branchName, timeValue } from "~/domain/visit-times";
import { type HistoryEntry, notesOn } from "~/store/history";
import { pagesOfRequests } from "~/store/requests";
import { STATUS_NAMES } from "~/web/desk/model";
import type { Call } from "./call";

const COLUMNS: string[] = [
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

function rowOf(request: StoredRequest, notes: HistoryEntry[], call: Call): (string | null)[] {
  const { id, form, name, phone, email, bookerName, bookerPhone, language, date, time, window, visit } = request;
  const { branch, treatments } = describeRequest({ ...request, window: null }, call);
  const yes = (fact: boolean): string => (fact ? "yes" : "");
  return [
    ...[id, stamp(request.createdAt), form, STATUS_NAMES[request.status], name, phone, email],
    ...[bookerName, bookerPhone, language, branch, date, time === null ? window : timeValue(time), treatments],
    ...[yes(request.urgent), yes(request.suspectedSpam)],
    ...(visit ? [branchName(call.clinic, visit.branch), visit.date, timeValue(visit.time)] : ["", "", ""]),
    ...[request.subject, request.message, notes.map(({ note }) => note).join("\n")],
  ];
}

async function* chunks(call: Call): AsyncGenerator<string> {
  // Without the byte order mark, Excel garbles Marathi and Hindi.
  yield stringify([COLUMNS], { ...FORMAT, bom: true });
  for (const page of pagesOfRequests(call.db)) {
    const ids = page.map(({ id }) => id);
    const notes = notesOn(call.db, ids);
    const rows = page.map((request) => rowOf(request, notes.get(request.id) ?? [], call));
    yield stringify(rows, FORMAT);
    // A fast reader never makes the stream wait, so patients' pages get their turn here.
    await setImmediate();
  }
}

export async function spreadsheet(call: Call): Promise<void> {
  call.response.attachment(`requests-${momentAt(call.now).date}.csv`);
  await pipeline(chunks(call), call.response).catch((error) => {
    // The download was cancelled.
    if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
}
