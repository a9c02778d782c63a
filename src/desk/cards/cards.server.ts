import { companionsOf } from "~/actions/companions";
import { needsDentist } from "~/actions/stranded";
import { contactsOf, type Purpose } from "~/desk/calls/whatsapp.server";
import type { DeskContext } from "~/desk/context.server";
import { timeOffOf } from "~/desk/diary/time-off.server";
import type { Card } from "~/desk/model";
import { startOf, timeOf } from "~/domain/appointment";
import { needsMoving } from "~/domain/appointment-times";
import { describeRequest } from "~/domain/describe";
import type { StoredRequest } from "~/domain/stored-request";
import { asBooked } from "~/domain/stored-request";
import { HOUR } from "~/domain/time";
import { notesOn } from "~/store/history";
import { dayText, dentistName, durationText } from "./describe.server";

const PRESSING: number = 4 * HOUR;
const LANGUAGES_IN_ENGLISH = { en: "", mr: "Marathi", hi: "Hindi" };

function promiseOf({ status, flag, answerBy }: StoredRequest, { now }: DeskContext): Card["promise"] {
  if (status !== "new" && flag !== "asks-to-move") return null;
  const left = answerBy - now;
  return { text: `${durationText(Math.abs(left))} ${left < 0 ? "late" : "left"}`, pressing: left < PRESSING };
}

export function cardsOf(requests: StoredRequest[], context: DeskContext, purpose?: Purpose): Card[] {
  const ids = requests.map(({ id }) => id);
  const notes = notesOn(context.db, ids);
  const diary = timeOffOf(context);
  return requests.map((request) => {
    const { id, version, name, status, urgent, suspectedSpam, flag, email, appointment, message } = request;
    const { date } = appointment ?? request;
    const text = describeRequest(asBooked(request), context);
    const written = (notes.get(id) ?? []).map(({ who, note }) => `${who ?? "Patient"}: ${note}`);
    return {
      id,
      version,
      name,
      status,
      isMessage: request.form === "contact" && !appointment,
      urgent,
      suspectedSpam,
      flag,
      saidComing: request.saidComing,
      wantsEarlier: request.wantsEarlier,
      language: LANGUAGES_IN_ENGLISH[request.language],
      contacts: contactsOf(request, context, purpose),
      email,
      appointment: appointment && timeOf(appointment),
      when: [date ? dayText(date, context) : text.time && "Any day", text.time].filter(Boolean).join(", "),
      branch: text.branch === context.choices.noPreference ? "Any branch" : text.branch,
      about: text.treatments || request.subject,
      message,
      lastNote: written.at(-1) ?? "",
      notes: written,
      promise: promiseOf(request, context),
      dentist: dentistName(context, appointment ? appointment.dentist : request.dentist),
      needsDentist:
        appointment?.status === "confirmed" && startOf(appointment) > context.now && needsDentist(diary, appointment),
      patientId: appointment?.patientId ?? null,
      party: request.party,
      companions: request.companions.length > 0 ? companionsOf(context, request).map((one) => one.name) : [],
      inClosure: needsMoving(context.clinic, request, context.now),
    };
  });
}
