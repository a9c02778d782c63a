import { type ReactNode, useEffect, useState } from "react";
import { deskPaths } from "~/desk/paths";
import { Heading } from "~/desk/shell/parts";
import { fieldsOf, withoutBlankItems } from "~/domain/form-values";
import { useHydrated } from "~/ui/browser-state";
import { EditorForm } from "./controls/editor-form";
import { Fields } from "./controls/fields";
import type { FormProps } from "./model";
import { BottomBar, Outcome } from "./outcome";
import { useDraft } from "./use-draft";
import { usePost } from "./use-post";

const STEPS: { title: string; intro: string; asks: string[] }[] = [
  {
    title: "Your clinic",
    intro: "Four short steps make the sample site yours. You can change every answer later.",
    asks: ["name", "phone", "email", "city", "founded"],
  },
  {
    title: "Where and when",
    intro: "Name each place by its area, such as Kothrud. Patients can ask for times within its hours.",
    asks: ["branches"],
  },
  { title: "Your dentists", intro: "Each gets a page. Photos can come later.", asks: ["dentists"] },
  {
    title: "Your treatments",
    intro: "Each has a machine-written page, for a dentist to read before launch.",
    asks: ["treatments"],
  },
];

/** In the address, so that Back goes to the step before. */
function useStep(): number {
  const [step, setStep] = useState(0);
  useEffect(() => {
    const follow = (): void => {
      setStep(Math.min(STEPS.length - 1, Number(/^#step-(\d)$/.exec(location.hash)?.[1] ?? 1) - 1));
      scrollTo(0, 0);
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return step;
}

export default function FirstRunPage(props: FormProps): ReactNode {
  const step = useStep();
  const draft = useDraft(props.values);
  const isHydrated = useHydrated();
  const isLast = step === STEPS.length - 1;
  const posting = usePost((_, { intent }) => {
    if (intent !== "save") return location.assign(`#step-${step + 2}`);
    draft.reset(draft.values);
    location.replace(deskPaths.launch);
  });
  const { reply } = posting;
  // A problem in an earlier step shows with this one.
  const marked = reply?.kind === "refused" ? reply.problems.map(({ path }) => path?.[0]) : [];
  const { title = "", intro, asks = [] } = STEPS[step] ?? {};
  const asked = STEPS.slice(0, step + 1).flatMap((one) => one.asks);
  const fields = Object.entries(props.field.fields ?? {}).filter(
    ([name]) => asks.includes(name) || (asked.includes(name) && marked.includes(name)),
  );

  function next(): void {
    const typed = Object.entries(fieldsOf(draft.values));
    const after = {
      fields: Object.fromEntries(
        typed.map(([name, one]) => [name, asked.includes(name) ? withoutBlankItems(one) : one]),
      ),
    };
    draft.update(() => ({ values: after }));
    void posting.send({ intent: isLast ? "save" : "check", asked, after: JSON.stringify(after) });
  }

  return (
    <div className="mx-auto max-w-xl">
      <p className="font-semibold text-label text-leaf">
        Step {step + 1} of {STEPS.length}
      </p>
      <Heading title={title} intro={intro} />
      <EditorForm {...props} draft={draft} posting={posting}>
        <Fields field={{ ...props.field, fields: Object.fromEntries(fields) }} value={draft.values} path={[]} />
      </EditorForm>
      <BottomBar>
        <Outcome posting={posting} />
        <div className="flex items-center justify-between gap-2">
          <a href={step > 0 ? `#step-${step}` : deskPaths.inbox} className="link tap text-label">
            {step > 0 ? "Back" : "Later"}
          </a>
          <button
            type="button"
            disabled={posting.isBusy || !isHydrated}
            onClick={next}
            className="button button-small button-ink min-w-28"
          >
            {isLast ? "Make my site" : "Next"}
          </button>
        </div>
      </BottomBar>
    </div>
  );
}
