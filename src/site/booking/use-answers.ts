import { type RefObject, useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import { answersFrom, senderIn, withAnswers } from "~/domain/draft";
import type { FieldValues } from "~/domain/field-values";
import { splitLanguage } from "~/domain/language";
import { FORM_AT } from "~/domain/paths";
import { preselect } from "~/domain/preselect";
import type { PublicForm } from "~/domain/request";
import type { Instant } from "~/domain/time";
import { cameByRedirect, isNewArrival } from "~/ui/arrival";
import { fillControls, readControls, readTouched } from "~/ui/form-controls";
import { useLayout } from "~/ui/layout";
import type { Receipt } from "./receipt";
import type { FormSetup } from "./setup";
import { BOOKING, canKeep, type KeptNames, keep, keepAsSent, kept, keptAt, MESSAGE } from "./tab-storage";

export interface FormAnswers {
  /** What the form started with: from the server, its link and the draft. */
  start: FieldValues;
  /** What the fields hold now. The fields themselves are the record; this follows them. */
  answers: FieldValues;
  /** Call after a field has changed. */
  follow(): void;
  /** Call once the answers have been received. */
  forget(receipt: Receipt): void;
}

/** A Book button elsewhere makes a new choice. A link on another form only repeats what the patient arrived with. */
function cameByBookLink(): boolean {
  const isOurs = document.referrer.startsWith(`${location.origin}/`);
  // A plain file server adds a slash to each address.
  const from = isOurs ? FORM_AT[splitLanguage(new URL(document.referrer).pathname.replace(/\/$/, "")).path] : undefined;
  return isNewArrival() && (from ?? "contact") === "contact";
}

function changedFrom(served: FieldValues, now: FieldValues): FieldValues {
  return Object.fromEntries(Object.entries(now).filter(([name, value]) => `${value}` !== `${served[name] ?? ""}`));
}

/** A link's plan or dentist takes the place of an earlier link's, and leaves the patient's own words. */
function chosenByLink(drafted: FieldValues, linked: FieldValues, { plans, dentists }: FormSetup): FieldValues {
  const [line] = linked.message ?? [];
  if (!line) return linked;
  const alike = plans.includes(line) ? plans : Object.values(dentists);
  const own = (drafted.message?.[0] ?? "").split("\n").filter((one) => !alike.includes(one));
  return { ...linked, message: [[line, ...own].join("\n").trim()] };
}

function isEmpty(values: FieldValues): boolean {
  return Object.keys(values).length === 0;
}

function namesOf(form: PublicForm): KeptNames {
  return form === "contact" ? MESSAGE : BOOKING;
}

function draftedFor({ form, treatments }: FormSetup): FieldValues {
  const other = kept(form === "contact" ? BOOKING.draft : MESSAGE.draft);
  return answersFrom({ ...senderIn(other ?? {}), ...kept(namesOf(form).draft) }, form, treatments);
}

function addToDraft(form: PublicForm, answers: FieldValues, at?: Instant): void {
  const { draft } = namesOf(form);
  if (!isEmpty(answers)) keep(draft, withAnswers(kept(draft) ?? {}, form, answers), at);
}

/** Notes on this entry of the history that the draft holds all its answers, and which receipt came before them. */
export function markAsDrafted(form: PublicForm): void {
  const after = kept(namesOf(form).receipt)?.id ?? "";
  if (canKeep() && history.state?.after !== after) history.replaceState({ ...history.state, after }, "");
}

function isDrafted(): boolean {
  return history.state?.after !== undefined;
}

/** The receipt for this page's answers, if they have been sent and nothing newer is begun. */
function sentSince(form: PublicForm): Receipt | null {
  const names = namesOf(form);
  const receipt = kept(names.receipt);
  return receipt?.id === history.state?.after || kept(names.draft) ? null : receipt;
}

/** What a page starts with the first time that its scripts run. */
function arrive(setup: FormSetup, linked: FieldValues, shown: FieldValues): FieldValues {
  const { form, values, outcome } = setup;
  if (outcome?.kind === "received" && cameByRedirect()) keepAsSent(namesOf(form), outcome.receipt);
  // A page that answers a post holds the patient's latest word. So does what she entered before scripts came.
  const isAnswer = outcome && outcome.kind !== "received";
  const entered = isAnswer ? { ...values, ...shown } : changedFrom(values, shown);
  const drafted = draftedFor(setup);
  const chosen = cameByBookLink() ? chosenByLink(drafted, linked, setup) : {};
  // After Back, answers that no script has seen may have been sent since. They stay on this page alone.
  if (isNewArrival() || isEmpty(entered)) {
    addToDraft(form, chosen, keptAt(namesOf(form).draft));
    addToDraft(form, entered);
    markAsDrafted(form);
  }
  const start = { ...linked, ...drafted, ...chosen, ...entered };
  // Most arrivals bring nothing new, and the same object spares them two renders of the form.
  return isEmpty(changedFrom(values, start)) && isEmpty(changedFrom(start, values)) ? values : start;
}

/**
 * Keeps a form's answers in the tab as the patient edits them, and brings them back on any form, in any language.
 * A page that she returns to takes the draft in place of what it held, or calls `onSent` if that has been sent.
 */
export function useAnswers(
  setup: FormSetup,
  element: RefObject<HTMLFormElement | null>,
  onSent: (receipt: Receipt) => void,
): FormAnswers {
  const { branches } = useLayout().clinic;
  const [start, setStart] = useState(setup.values);
  const [answers, setAnswers] = useState(setup.values);
  const lastRead = useRef(setup.values);

  const read = useCallback((form: HTMLFormElement): FieldValues => {
    lastRead.current = readControls(form);
    setAnswers(lastRead.current);
    return lastRead.current;
  }, []);

  useEffect(() => {
    if (!element.current) return;
    const { form, values } = setup;
    // An exported page is made without its link's query.
    const linked = preselect(form, new URLSearchParams(location.search), { ...setup, branches });

    function comeBack(shown: FieldValues, entered: FieldValues): void {
      addToDraft(form, entered);
      const blank = Object.fromEntries(Object.keys(shown).map((name) => [name, []]));
      setStart({ ...blank, ...linked, ...draftedFor(setup) });
      const receipt = sentSince(form);
      if (!receipt) return;
      setAnswers({});
      onSent(receipt);
    }

    function onShow(): void {
      const shown = element.current && read(element.current);
      if (shown && isDrafted()) comeBack(shown, {});
    }

    const shown = readControls(element.current);
    if (isNewArrival() || !isDrafted()) setStart(arrive(setup, linked, shown));
    else comeBack(shown, sentSince(form) ? {} : changedFrom(values, readTouched(element.current)));
    addEventListener("pageshow", onShow);
    return () => removeEventListener("pageshow", onShow);
  }, [setup, branches, element, read, onSent]);

  // After the render that gives the form any options that its list lacks.
  useLayoutEffect(() => {
    if (start === setup.values || !element.current) return;
    fillControls(element.current, start);
    read(element.current);
  }, [start, setup, element, read]);

  function follow(): void {
    if (!element.current) return;
    const before = lastRead.current;
    const now = read(element.current);
    // A browser also reports a change when it refills a form.
    if (isEmpty(changedFrom(before, now))) return;
    addToDraft(setup.form, { ...now, ...(start.service && { service: start.service }) });
    markAsDrafted(setup.form);
  }

  function forget(receipt: Receipt): void {
    keepAsSent(namesOf(setup.form), receipt);
    lastRead.current = {};
    setStart({});
    setAnswers({});
  }

  return { start, answers, follow, forget };
}
