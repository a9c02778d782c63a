import { Tick02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Preference, Preferences } from "~/domain/changes";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";

export const PREFERENCES_ID = "tell-us";

interface RowProps {
  isOn: boolean | null;
  words: { ask: string; yes: string; done: string; stop?: string };
  actions: [yes: Preference, no?: Preference];
}

function Row({ isOn, words, actions: [yes, no] }: RowProps): ReactNode {
  if (isOn === null) return null;
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-line border-t py-4">
      <p className={`flex grow basis-56 gap-2 ${isOn ? "font-semibold text-leaf" : ""}`}>
        {isOn && <Icon of={Tick02Icon} className="mt-1" />}
        {isOn ? words.done : words.ask}
      </p>
      {(!isOn || no) && (
        <button
          type="submit"
          name="action"
          value={isOn ? no : yes}
          className={isOn ? "link tap" : "button max-sm:w-full"}
        >
          {isOn ? words.stop : words.yes}
        </button>
      )}
    </li>
  );
}

export function PreferenceList({ coming, earlier, recall, postQuery }: Preferences & { postQuery: string }): ReactNode {
  const { visit } = useLayout().words;
  if (coming === null && earlier === null && recall === null) return null;
  return (
    <form id={PREFERENCES_ID} method="post" action={postQuery} className="mb-6">
      <h2 className="mb-3 text-h3">{visit.tellUs}</h2>
      <ul>
        <Row isOn={coming} words={visit.coming} actions={["coming"]} />
        <Row isOn={earlier} words={visit.earlier} actions={["wants-earlier", "not-earlier"]} />
        <Row isOn={recall} words={visit.recall} actions={["recall-agreed", "recall-stopped"]} />
      </ul>
    </form>
  );
}
