import { newRequestId } from "~/domain/request";
import { addDays, DAY, HOUR, momentAt } from "~/domain/time";
import { closeDatabase, openDatabase } from "~/store/database";
import { addToSearch } from "~/store/search";
import { addAccount, addSignIn } from "~/store/staff";

const NOW = Date.now();
const FIRST = "Asha Ravi Meera Kabir Sunita Imran Pooja Rahul मीरा अनिल सुनीता राहुल".split(" ");
const LAST = "Deshmukh Joshi Patil Sheikh Meshram Wadhwani Agrawal Raut Borkar जोशी पाटील".split(" ");

// Spread evenly, as real numbers are. Three requests share each, as a family's do.
const phoneOf = (age) => String(6e9 + ((Math.floor(age / 3) * 2_654_435_761) % 4e9));

/**
 * Writes years of requests in one transaction, and signs someone in.
 * @public desk.js loads it through Vite.
 */
export function fill(dataDir, size, { every, answered, daysAhead = 3, dentists = [] }) {
  const db = openDatabase(dataDir);
  const insert =
    db.$client.prepare(`insert into requests (serial, id, token, answers_hash, created_at, answer_by, status,
    form, language, name, phone, branch, date, time, treatments, subject, message, urgent, suspected_spam, promise_kept)
    values (@serial, @id, @id, @id, @at, @at + 864e5, iif(@kept, 'booked', 'new'), 'exact', 'en', @name, @phone,
    'itwari', @date, @time, '["filling"]', '', '', 0, 0, @kept)`);
  const patient = db.$client.prepare(
    "insert into patients (id, name, phone, language) values (@serial, @name, @phone, 'en')",
  );
  const book = db.$client.prepare(`insert into appointments (patient_id, request_serial, status, branch, date, time,
    treatments, by_arrangement, dentist, minutes)
    values (@serial, @serial, @status, 'itwari', @date, @time, '["filling"]', 0, @dentist, @minutes)`);
  const note = db.$client.prepare(`insert into history (request_id, at, who, action, note)
    values (@id, @at, 'Bench', 'note', 'Rang twice.')`);
  let oldestId;
  db.$client.transaction(() => {
    for (let serial = 1; serial <= size; serial++) {
      const age = size - serial;
      const at = NOW - age * every;
      const done = answered && age >= 30;
      const row = {
        serial,
        id: newRequestId(at),
        at,
        status: done ? (age * every < (daysAhead + 1) * DAY ? "confirmed" : "attended") : "new",
        name: `${FIRST[age % FIRST.length]} ${LAST[age % LAST.length]}`,
        phone: `+91-${phoneOf(age)}`,
        date: addDays(momentAt(at).date, daysAhead),
        time: 600 + (dentists.length > 0 ? (Math.floor(age / dentists.length) % 10) * 30 : (age % 5) * 60),
        dentist: dentists[age % dentists.length] ?? null,
        minutes: dentists.length > 0 ? 30 : null,
        kept: done ? 1 : null,
      };
      insert.run(row);
      if (done) for (const statement of [patient, book, note]) statement.run(row);
      addToSearch(db, row);
      oldestId ??= row.id;
    }
  })();
  const token = addSignIn(db, addAccount(db, "Bench", ""), NOW, NOW + HOUR);
  closeDatabase(db);
  return { headers: { cookie: `desk=${token}` }, oldestId, somePhone: phoneOf(5000) };
}
