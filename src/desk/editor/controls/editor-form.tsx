// Gives the fields their draft, their problems and the picture picker.

import { type ReactNode, useEffect, useRef, useState } from "react";
import type { FormProblem, FormProps, LibraryPicture, PickedPicture } from "~/desk/editor/model";
import type { DraftState } from "~/desk/editor/use-draft";
import type { Posting } from "~/desk/editor/use-post";
import { valueAt, withValueAt } from "~/domain/form-values";
import type { Language } from "~/domain/language";
import { useHydrated } from "~/ui/browser-state";
import { FormContext, type FormState, isWithin } from "./form-context";
import { PicturePicker } from "./picture-picker";

const NONE: FormProblem[] = [];

interface Props extends Pick<FormProps, "choices" | "claims"> {
  draft: DraftState;
  posting: Posting<unknown>;
  language?: Language;
  wanted?: string | null;
  children: ReactNode;
}

/** Brings the first marked field into view. */
function goTo(mark: "problem" | "wanted"): void {
  const marked = document.querySelector<HTMLElement>(`[data-${mark}]`);
  document.getElementById(marked?.dataset[mark] ?? "")?.focus({ preventScroll: true });
  marked?.scrollIntoView({ block: "center" });
}

export function EditorForm({
  choices,
  claims,
  draft,
  posting,
  language = "en",
  wanted = null,
  children,
}: Props): ReactNode {
  const { reply, isBusy, forget } = posting;
  const reported = reply && "problems" in reply ? reply.problems : NONE;
  const [mended, setMended] = useState(NONE);
  const [uploaded, setUploaded] = useState<LibraryPicture[]>([]);
  const [picking, setPicking] = useState<{
    asksForDescription: boolean;
    resolve(picked: PickedPicture | null): void;
  } | null>(null);
  const isHydrated = useHydrated();
  const latest = useRef(reply);
  useEffect(() => {
    latest.current = reply;
  });
  useEffect(() => void (reported.length > 0 && goTo("problem")), [reported]);
  useEffect(() => void (wanted && goTo("wanted")), [wanted]);

  // "Saved", or a warning about what was sent, is no longer true of what is typed.
  const onTyping = (): void => void (latest.current?.kind !== "refused" && forget());
  const form: FormState = {
    choices: {
      ...choices,
      pictures: [...uploaded, ...choices.pictures.filter(({ name }) => !uploaded.some((one) => one.name === name))],
    },
    claims,
    problems: reported.filter((problem) => !mended.includes(problem)),
    language,
    wanted,
    focus: draft.focus,
    version: draft.version,
    change(path, change): void {
      draft.update(({ values }) => ({ values: withValueAt(values, path, change(valueAt(values, path))) }));
      setMended((all) => [
        ...all,
        ...reported.filter((problem) => isWithin(problem.path, path) && !all.includes(problem)),
      ]);
      onTyping();
    },
    setFocus(name, point): void {
      draft.update(({ focus }) => ({ focus: { ...focus, [name]: point } }));
      onTyping();
    },
    pickPicture: (asksForDescription = false) => new Promise((resolve) => setPicking({ asksForDescription, resolve })),
    notePicture: (picture) => setUploaded((all) => [picture, ...all.filter(({ name }) => name !== picture.name)]),
  };
  const [shownVersion, setShownVersion] = useState(draft.version);
  // After a save the server lists the new photos itself, with their focal points.
  if (shownVersion !== draft.version) {
    setShownVersion(draft.version);
    setUploaded((all) => all.filter(({ name }) => !choices.pictures.some((one) => one.name === name)));
  }

  return (
    <FormContext value={form}>
      <noscript>
        <p className="mb-5 rounded-field bg-sky p-4">The editor needs JavaScript. Turn it on for this site.</p>
      </noscript>
      <div inert={isBusy || !isHydrated} className="grid grid-cols-1 gap-5">
        {children}
      </div>
      {picking && (
        <PicturePicker
          asksForDescription={picking.asksForDescription}
          onDone={(picked) => {
            picking.resolve(picked);
            setPicking(null);
          }}
        />
      )}
    </FormContext>
  );
}
