import { type RefObject, type SubmitEvent, useCallback, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { readForm } from "~/domain/forms";
import { type FieldValues, preselect, valuesOf } from "~/domain/preselect";
import { newFormKey } from "~/domain/request";
import { wordingOf } from "~/i18n/wording";
import { announceAccepted } from "~/ui/appointment-accepted";
import { currentTime } from "~/ui/browser-state";
import { useLayout } from "~/ui/layout";
import { showToast } from "~/ui/toast/toast";
import { unsentDraft } from "./receipt";
import { sendToProviders, sendToServer } from "./send";
import { type FormSetup, formRules, type Outcome } from "./setup";

const CONTACT_TOAST_MS = 4000;

export interface RequestForm {
  setup: FormSetup;
  element: RefObject<HTMLFormElement | null>;
  /** What the fields hold now. The fields themselves are the record; this follows them. */
  answers: FieldValues;
  sending: boolean;
  outcome: Outcome | null;
  /** The refused fields that have been put right since the last send. */
  corrected: string[];
  /** Changes when the form starts afresh, to use as its key. */
  round: number;
  /** Changes with the round, so that the same answers are then a second request. */
  key: string;
  noteChange(): void;
  submit(event: SubmitEvent<HTMLFormElement>): Promise<void>;
  startAgain(): void;
}

/** An exported page is made without its link's query, so the preselections go in afterwards. */
function fillUnanswered(form: HTMLFormElement, values: FieldValues): void {
  const answered = valuesOf(new FormData(form));
  for (const control of form.querySelectorAll<HTMLInputElement>("input, select, textarea")) {
    const value = values[control.name]?.[0];
    if (!value || answered[control.name]?.[0]) continue;
    if (control.type === "radio" || control.type === "checkbox") control.checked = control.value === value;
    else control.value = value;
  }
}

export function useRequestForm(setup: FormSetup): RequestForm {
  const layout = useLayout();
  const { clinic, words } = layout;
  const element = useRef<HTMLFormElement>(null);
  const busy = useRef(false);
  const [answers, setAnswers] = useState(setup.values);
  const [sending, setSending] = useState(false);
  const [outcome, setOutcome] = useState(setup.outcome);
  const [corrected, setCorrected] = useState<string[]>([]);
  const [round, setRound] = useState(0);
  const [key, setKey] = useState(setup.key);

  const followFields = useCallback((): void => {
    if (element.current) setAnswers(valuesOf(new FormData(element.current)));
  }, []);

  useEffect(() => {
    if (setup.hosting && element.current) {
      fillUnanswered(
        element.current,
        preselect(setup.form, new URLSearchParams(location.search), { ...setup, branches: clinic.branches }),
      );
    }
    // Catches up with what was entered before scripts came, or restored by the Back button.
    followFields();
    addEventListener("pageshow", followFields);
    return () => removeEventListener("pageshow", followFields);
  }, [setup, clinic, followFields]);

  function noteChange(): void {
    followFields();
    if (outcome?.kind !== "refused" || !element.current) return;
    const rules = formRules(clinic, setup, layout, currentTime(layout.renderedAt));
    const reading = readForm(setup.form, new FormData(element.current), rules);
    const passes = (name: string): boolean => !("errors" in reading && reading.errors[name]);
    // Once gone, a message stays away until the next send, or it would flicker with each key.
    setCorrected(Object.keys(outcome.errors).filter((name) => corrected.includes(name) || passes(name)));
  }

  async function send(data: FormData): Promise<Outcome> {
    const now = currentTime(layout.renderedAt);
    const reading = readForm(setup.form, data, formRules(clinic, setup, layout, now));
    if ("errors" in reading) return { kind: "refused", errors: reading.errors };

    const wording = wordingOf({ clinic, treatments: setup.treatments }, layout);
    setSending(true);
    try {
      return await (setup.hosting ? sendToProviders(reading.request, setup.hosting, wording, now) : sendToServer(data));
    } catch {
      return { kind: "failed", whatsapp: unsentDraft(reading.request, wording) };
    }
  }

  function announce({ kind }: Outcome): void {
    const isContact = setup.form === "contact";
    const duration = isContact ? CONTACT_TOAST_MS : undefined;
    const { sentTitle, sentText } = isContact ? words.contact : words.sending;
    if (kind === "received") showToast({ title: sentTitle, description: sentText, duration });
    if (kind === "failed" || kind === "too-many") {
      showToast({
        title: words.sending.errorTitle,
        description: words.sending.failed[setup.form],
        tone: "bad",
        duration,
      });
    }
  }

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    const result = await send(new FormData(event.currentTarget));
    busy.current = false;
    setSending(false);
    setOutcome(result);
    setCorrected([]);
    announce(result);
    if (result.kind !== "received") return;
    if (setup.form !== "contact") announceAccepted(result.receipt.id);
    setAnswers({});
    setRound(round + 1);
    setKey(newFormKey());
  }

  function startAgain(): void {
    flushSync(() => setOutcome(null));
    element.current?.querySelector("input")?.focus();
  }

  return { setup, element, answers, sending, outcome, corrected, round, key, noteChange, submit, startAgain };
}
