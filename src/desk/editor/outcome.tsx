// What came of the last post, kept in view above the buttons.
import type { ReactNode } from "react";
import { counted } from "~/desk/model";
import type { FormProblem } from "./model";
import type { Posting } from "./use-post";

const MOST_LISTED = 20;

function Problems({ problems }: { problems: FormProblem[] }): ReactNode {
  const lines = new Map(problems.map((problem) => [`${problem.place?.title} ${problem.message}`, problem]));
  return [...lines].slice(0, MOST_LISTED).map(([key, { message, place }]) => (
    <p key={key}>
      {place && (
        <>
          <a href={place.href} className="link">
            {place.title}
          </a>
          {": "}
        </>
      )}
      {message}
    </p>
  ));
}

export function Outcome({
  posting,
  anyway,
  children,
}: {
  posting: Posting<unknown>;
  anyway?: string;
  children?: ReactNode;
}): ReactNode {
  const { reply, goAhead, forget, isBusy } = posting;
  if (!reply || reply.kind === "preview") return null;
  if (reply.kind === "done")
    return (
      reply.message && (
        <div className="on-dark flex min-h-11 items-center justify-between gap-4 rounded-field bg-leaf px-4 text-label">
          <p role="status" className="font-semibold">
            {reply.message}
          </p>
          {children}
        </div>
      )
    );

  const marked = reply.problems.filter(({ path }) => path).length;
  const isWarning = reply.kind === "warned";
  return (
    <div
      className={`wrap-anywhere rounded-field border-2 p-3 text-label ${isWarning ? "border-ink bg-sky" : "border-error bg-error-bg"}`}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div role="alert" tabIndex={0} className="grid max-h-[30vh] gap-1.5 overflow-y-auto">
        {marked > 0 && (
          <p className="font-semibold">
            {isWarning
              ? "Not saved yet. Somebody else has changed what is marked."
              : `Not saved. Put right ${marked === 1 ? "the marked field" : `the ${marked} marked fields`}.`}
          </p>
        )}
        {marked === 0 && reply.problems.some(({ place }) => place) && (
          <p className="font-semibold">Not saved, because of this:</p>
        )}
        <Problems problems={reply.problems.filter(({ path }) => !path)} />
        {isWarning && reply.visits.length > 0 && (
          <>
            <p className="font-semibold">
              Not saved yet. {counted(reply.visits.length, "booked visit")} would fall outside your hours. The desk will
              list each to move.
            </p>
            <ul className="list-disc pl-5">
              {[...new Set(reply.visits)].map((visit) => (
                <li key={visit}>{visit}</li>
              ))}
            </ul>
          </>
        )}
      </div>
      {isWarning && (
        <div className="mt-2 flex flex-wrap gap-2">
          <button type="button" onClick={goAhead} disabled={isBusy} className="button button-small button-ink">
            {anyway ?? (reply.problems.length > 0 ? "Replace it with mine" : "Save anyway")}
          </button>
          <button type="button" onClick={forget} className="button button-small">
            Not now
          </button>
        </div>
      )}
    </div>
  );
}

/** Stays at the foot of the screen, clear of a phone's menu. */
export function BottomBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="sticky bottom-16 z-10 -mx-5 mt-6 grid gap-2 border-line border-t bg-paper px-5 py-2.5 empty:hidden lg:bottom-0">
      {children}
    </div>
  );
}
