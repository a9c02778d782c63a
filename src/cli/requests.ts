import { pipeline } from "node:stream/promises";
import type { Settings } from "~/config/settings";
import { timeOf } from "~/domain/appointment";
import { slotValue } from "~/domain/formats";
import { unplacedFields, visibleTo } from "~/domain/request-fields";
import type { StoredRequest } from "~/domain/stored-request";
import { momentAt } from "~/domain/time";
import { openExistingDatabase } from "~/store/database";
import { listRequests } from "~/store/requests";

/** It has no token, which would open the patient's private page. */
function asRecord(request: StoredRequest): object {
  const { id, status, revision, time, appointment, createdAt } = request;
  return {
    id,
    status,
    ...visibleTo("staff", request),
    revision,
    time: time === null ? null : slotValue(time),
    visit: appointment && { ...timeOf(appointment), time: slotValue(appointment.time) },
    createdAt: new Date(createdAt).toISOString(),
  };
}

/** Shows the stored ids and not their labels, so it works even when the content is broken. */
function asText(request: StoredRequest): string {
  const { id, form, status, name, phone, email, bookerName, bookerPhone, branch, date, time, window, appointment } =
    request;
  const received = momentAt(request.createdAt);
  const line = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(" · ");
  const lines = [
    line(
      id,
      `${received.date} ${slotValue(received.minutes)}`,
      form,
      status,
      request.urgent && "URGENT",
      request.suspectedSpam && "SUSPECTED SPAM",
    ),
    line(name, phone, email, bookerName && `booked by ${bookerName}, ${bookerPhone}`),
    line(
      date,
      time === null ? window : slotValue(time),
      branch ?? (form !== "contact" && "any branch"),
      request.treatments.join(", "),
    ),
    line(appointment && `Booked: ${appointment.date} ${slotValue(appointment.time)}, ${appointment.branch}`),
    ...unplacedFields(request, null).map((field) => field.join(": ")),
    request.subject,
    ...request.message.split("\n"),
  ];
  return `${lines.filter(Boolean).join("\n  ")}\n\n`;
}

function* jsonArray(requests: Iterable<StoredRequest>): Generator<string> {
  let separator = "";
  yield "[";
  for (const request of requests) {
    yield `${separator}\n${JSON.stringify(asRecord(request))}`;
    separator = ",";
  }
  yield "]\n";
}

function* textList(requests: Iterable<StoredRequest>, dataDir: string): Generator<string> {
  let count = 0;
  for (const request of requests) {
    count += 1;
    yield asText(request);
  }
  yield count === 0 ? `No requests are stored in ${dataDir}.\n` : `${count} in all. Times are India's.\n`;
}

export async function printRequests({ dataDir }: Settings, { json }: { json?: boolean }): Promise<void> {
  const db = openExistingDatabase(dataDir);
  const requests = db ? listRequests(db) : [];
  await pipeline(json ? jsonArray(requests) : textList(requests, dataDir), process.stdout).catch((error) => {
    // The reader, such as `head`, has had enough.
    if (error.code !== "EPIPE") throw error;
  });
}
