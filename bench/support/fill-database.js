import { newRequestId } from "~/domain/request";
import { addDays, DAY, HOUR, momentAt } from "~/domain/time";
import { closeDatabase, openDatabase } from "~/store/database";
import { addToSearch } from "~/store/search";
import { addAccount, addSignIn } from "~/store/staff";

const NOW = Date.now();
const FIRST = "Asha Ravi Meera Kabir Sunita Imran Pooja Rahul मीरा अनिल सुनीता राहुल".split(" ");
const LAST = "Deshmukh Joshi Patil Sheikh Meshram Wadhwani Agrawal Raut Borkar जोशी पाटील".split(" ");

const PAGES = ["", "/", "/", "/dental-ads", "/services", "/fees", "/clinics"];

// Spread evenly, as real numbers are. Three requests share each, as a family's do.
const phoneOf = (age) => String(6e9 + ((Math.floor(age / 3) * 2_654_435_761) % 4e9));

/** The worst case: nobody has ever worked through the list, so every follow-up of every year is still open. */
function addFollowUps({ $client: client }) {
  client.exec(`
    update appointments set status = 'missed' where status = 'attended' and id % 20 = 0;
    update appointments set status = 'cancelled' where status = 'confirmed' and id % 50 = 1;
    insert into freed_times (branch, date, time, minutes, at)
      select branch, date, time, minutes, ${NOW} from appointments where status = 'cancelled';
    insert into follow_ups (appointment_id, last_booked_id, reason, due_on)
      select id, id, case when status = 'missed' then 'no-show' when status = 'confirmed' then 'earlier'
        when id % 7 = 0 then 'sitting' else 'recall' end,
      iif(status = 'attended' and id % 7, date(date, '+3 months'), date)
      from appointments where status in ('attended', 'missed') or (status = 'confirmed' and id % 50 = 0)`);
}

/**
 * Writes years of requests in one transaction, and signs someone in.
 * @public desk.js loads it through Vite.
 */
export function fill(dataDir, size, { every, answered, daysAhead = 3, dentists = [] }) {
  const db = openDatabase(dataDir);
  const insert =
    db.$client.prepare(`insert into requests (serial, id, token, answers_hash, created_at, answer_by, status,
    form, language, name, phone, branch, date, time, treatments, subject, message, urgent, suspected_spam, promise_kept,
    email, from_page, campaign)
    values (@serial, @id, @id, @id, @at, @at + 864e5, iif(@kept, 'booked', 'new'), 'exact', 'en', @name, @phone,
    'itwari', @date, @time, '["filling"]', '', '', 0, 0, @kept, @email, @page, @campaign)`);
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
        email: `patient${age}@example.com`,
        page: PAGES[age % PAGES.length],
        campaign: age % 10 === 0 ? `campaign-${age % 70}` : null,
        kept: done ? 1 : null,
      };
      insert.run(row);
      if (done) for (const statement of [patient, book, note]) statement.run(row);
      addToSearch(db, row);
      oldestId ??= row.id;
    }
    if (answered) addFollowUps(db);
  })();
  const token = addSignIn(db, addAccount(db, "Bench", ""), NOW, NOW + HOUR);
  closeDatabase(db);
  return { headers: { cookie: `desk=${token}` }, oldestId, somePhone: phoneOf(5000) };
}
