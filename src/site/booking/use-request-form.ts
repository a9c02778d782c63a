import { type RefObject, type SubmitEvent, useCallback, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { FieldValues } from "~/domain/field-values";
import { readForm } from "~/domain/forms";
import { pathIn } from "~/domain/language";
import { nextPostQuery, receiptPath } from "~/domain/paths";
import { newFormKey } from "~/domain/request";
import { sourceQuery } from "~/domain/source";
import { wordingOf } from "~/i18n/wording";
import { noteSource } from "~/site/shell/source";
import { announceAccepted } from "~/ui/appointment-accepted";
import { currentTime } from "~/ui/clock";
import { fillControls } from "~/ui/form-controls";
import { useLayout } from "~/ui/layout";
import { clearToasts, showToast } from "~/ui/toast/toast";
import { type Receipt, unsentDraft } from "./receipt";
import { sendToProviders, sendToServer } from "./send";
import { type FormSetup, formRules, type Outcome } from "./setup";
import { kept } from "./tab-storage";
import { markAsDrafted, useAnswers } from "./use-answers";

const CONTACT_TOAST_MS = 4000;

export interface RequestForm {
  setup: FormSetup;
  element: RefObject<HTMLFormElement | null>;
  /** What the form started with. */
  start: FieldValues;
  /** What the fields hold now. */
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
  /** Sets fields on the patient's behalf. */
  fill(values: FieldValues): void;
  submit(event: SubmitEvent<HTMLFormElement>): Promise<void>;
  startAgain(): void;
}

/** Marks this entry of the browser's history, so that a reload shows the receipt and not an empty form. */
export function markAsSent(isSent: boolean): void {
  history.replaceState({ ...history.state, isSent }, "");
}

export function useRequestForm(setup: FormSetup): RequestForm {
  const layout = useLayout();
  const { clinic, words, language } = layout;
  const element = useRef<HTMLFormElement>(null);
  const busy = useRef(false);
  const [sending, setSending] = useState(false);
  const [outcome, setOutcome] = useState(setup.outcome);
  const showSent = useCallback((receipt: Receipt) => setOutcome({ kind: "received", receipt, isEarlier: true }), []);
  const { start, answers, follow, forget } = useAnswers(setup, element, showSent);
  const [corrected, setCorrected] = useState<string[]>([]);
  const [round, setRound] = useState(0);
  const [key, setKey] = useState(setup.key);
  const isContact = setup.form === "contact";

  useEffect(() => {
    if (history.state?.isSent) location.replace(pathIn(language, receiptPath(setup.form)));
    const receipt = isContact && new URLSearchParams(location.search).has("sent") && kept("contactReceipt");
    if (receipt) setOutcome({ kind: "received", receipt });
  }, [setup, language, isContact]);

  function noteChange(): void {
    follow();
    if (outcome?.kind !== "refused" || !element.current) return;
    const rules = formRules(clinic, setup, layout, currentTime(layout));
    const reading = readForm(setup.form, new FormData(element.current), rules);
    const passes = (name: string): boolean => !("errors" in reading && reading.errors[name]);
    // Once gone, a message stays away until the next send, or it would flicker with each key.
    const refused = Object.keys(outcome.errors);
    setCorrected((earlier) => refused.filter((name) => earlier.includes(name) || passes(name)));
  }

  function fill(values: FieldValues): void {
    if (element.current) fillControls(element.current, values);
    noteChange();
  }

  async function send(data: FormData): Promise<Outcome> {
    const now = currentTime(layout);
    const reading = readForm(setup.form, data, formRules(clinic, setup, layout, now));
    if ("errors" in reading) return { kind: "refused", errors: reading.errors };

    const wording = wordingOf({ clinic, treatments: setup.treatments, team: setup.team }, layout);
    setSending(true);
    try {
      return await (setup.hosting
        ? sendToProviders(reading.request, setup.hosting, wording, now)
        : sendToServer(
            location.pathname + nextPostQuery(new URLSearchParams(location.search), sourceQuery(noteSource())),
            data,
          ));
    } catch {
      return { kind: "failed", draft: unsentDraft(reading.request, wording) };
    }
  }

  function announce({ kind }: Outcome): void {
    const duration = isContact ? CONTACT_TOAST_MS : undefined;
    const { sentTitle, sentText } = isContact ? words.contact : words.sending;
    clearToasts();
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
    if (isContact) history.replaceState(history.state, "", pathIn(language, receiptPath("contact")));
    else {
      markAsSent(true);
      announceAccepted(result.receipt.id);
    }
    forget(result.receipt);
    setRound(round + 1);
    setKey(newFormKey());
  }

  function startAgain(): void {
    markAsSent(false);
    markAsDrafted(setup.form);
    flushSync(() => setOutcome(null));
    element.current?.querySelector("input")?.focus();
  }

  return {
    setup,
    element,
    start,
    answers,
    sending,
    outcome,
    corrected,
    round,
    key,
    noteChange,
    fill,
    submit,
    startAgain,
  };
}
