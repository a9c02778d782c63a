import { type ReactNode, useEffect, useState } from "react";
import { isNewArrival } from "~/ui/arrival";
import { CallLink } from "~/ui/contact-links";
import { useLayout } from "~/ui/layout";
import { PageHead } from "~/ui/sections/headings";

interface Props {
  isStopped: boolean;
  /** A post could not be saved. */
  hasFailed: boolean;
}

/** The link in a recall is one tap, as the page posts by itself. A mail scanner that only fetches it changes nothing. */
export default function StopRecallsPage({ hasFailed, ...served }: Props): ReactNode {
  const { visit } = useLayout().words;
  const [isStopped, setStopped] = useState(served.isStopped);
  useEffect(() => {
    if (served.isStopped || hasFailed || !isNewArrival()) return;
    const body = new URLSearchParams({ "List-Unsubscribe": "One-Click" });
    // If this fails, the button is still there.
    fetch(location.pathname, { method: "POST", body }).then(
      ({ ok }) => setStopped(ok),
      () => {},
    );
  }, [served.isStopped, hasFailed]);

  const { stop, stopped, stoppedText, stopText } = visit.recall;
  return (
    <>
      <PageHead heading={isStopped ? stopped : stop} intro={isStopped ? stoppedText : stopText} />
      <form method="post" className="wrap flex flex-wrap items-center gap-x-8 gap-y-4 pt-8 pb-section">
        <p role="status" className={hasFailed ? "w-full font-semibold text-error" : "sr-only"}>
          {hasFailed ? visit.notChanged : isStopped && stopped}
        </p>
        {!isStopped && (
          <button type="submit" className="button button-ink max-sm:w-full">
            {stop}
          </button>
        )}
        <CallLink />
      </form>
    </>
  );
}
