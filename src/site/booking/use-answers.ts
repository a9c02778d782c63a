import { type RefObject, useCallback, useEffect, useLayoutEffect, useState } from "react";
import { answersFrom, withAnswers } from "~/domain/draft";
import type { FieldValues } from "~/domain/field-values";
import { splitLanguage } from "~/domain/language";
import { FORM_AT } from "~/domain/paths";
import { preselect } from "~/domain/preselect";
import { isNewArrival } from "~/ui/browser-state";
import { fillControls, readControls } from "~/ui/form-controls";
import { useLayout } from "~/ui/layout";
import type { FormSetup } from "./setup";
import { keep, kept } from "./tab-storage";

export interface FormAnswers {
  /** What the form started with: from the server, its link and the draft. */
  start: FieldValues;
  /** What the fields hold now. The fields themselves are the record; this follows them. */
  answers: FieldValues;
  /** Call after a field has changed. */
  follow(): void;
  forget(): void;
}

/** A Book button elsewhere makes a new choice. A link on another form only repeats what the patient arrived with. */
function cameByBookLink(): boolean {
  const isOurs = document.referrer.startsWith(`${location.origin}/`);
  const from = isOurs ? FORM_AT[splitLanguage(new URL(document.referrer).pathname).path] : undefined;
  return isNewArrival() && (from ?? "contact") === "contact";
}

function changedFrom(served: FieldValues, now: FieldValues): FieldValues {
  return Object.fromEntries(Object.entries(now).filter(([name, value]) => `${value}` !== `${served[name] ?? ""}`));
}

/** A link's plan or dentist takes the place of an earlier link's, and leaves the patient's own words. */
function withLink(drafted: FieldValues, linked: FieldValues, { plans, dentists }: FormSetup): FieldValues {
  const [line] = linked.message ?? [];
  if (!line) return { ...drafted, ...linked };
  const alike = plans.includes(line) ? plans : Object.values(dentists);
  const own = (drafted.message?.[0] ?? "").split("\n").filter((one) => !alike.includes(one));
  return { ...drafted, ...linked, message: [[line, ...own].join("\n").trim()] };
}

/** Keeps a form's answers in the tab as they change, and brings them back on any form, in any language. */
export function useAnswers(setup: FormSetup, element: RefObject<HTMLFormElement | null>): FormAnswers {
  const { branches } = useLayout().clinic;
  const [start, setStart] = useState(setup.values);
  const [answers, setAnswers] = useState(setup.values);

  const follow = useCallback((): void => {
    if (!element.current) return;
    const now = readControls(element.current);
    setAnswers(now);
    keep(
      "draft",
      withAnswers(kept("draft") ?? {}, setup.form, { ...now, ...(start.service && { service: start.service }) }),
    );
  }, [element, setup, start]);

  useEffect(() => {
    if (!element.current) return;
    const { form, values, outcome, treatments } = setup;
    const shown = readControls(element.current);
    // A page that answers a post holds the patient's latest word.
    if (outcome && outcome.kind !== "received") return setStart({ ...values, ...shown });
    if (outcome && isNewArrival()) keep("draft", null);

    // An exported page is made without its link's query.
    const linked = preselect(form, new URLSearchParams(location.search), { ...setup, branches });
    const drafted = answersFrom(kept("draft") ?? {}, form, treatments);
    const known = cameByBookLink() ? withLink(drafted, linked, setup) : { ...linked, ...drafted };
    // What was entered before scripts came, or put back by the browser, is what the patient sees. It stays.
    setStart({ ...known, ...changedFrom(values, shown) });
  }, [setup, branches, element]);

  // After the render that gives the form any options that its list lacks.
  useLayoutEffect(() => {
    if (start === setup.values || !element.current) return;
    fillControls(element.current, start);
    follow();
  }, [start, setup, element, follow]);

  useEffect(() => {
    addEventListener("pageshow", follow);
    return () => removeEventListener("pageshow", follow);
  }, [follow]);

  function forget(): void {
    keep("draft", null);
    setStart({});
    setAnswers({});
  }

  return { start, answers, follow, forget };
}
