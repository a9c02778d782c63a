import type { ReactNode } from "react";
import type { Pages } from "~/content/site";
import { EmergencyNumbers } from "./emergency-numbers";

export type ClosedAdvice = NonNullable<Pages["emergency"]["whileClosed"]>;

function Advice({ signs, action }: ClosedAdvice["urgent"]): ReactNode {
  return (
    <p>
      <strong className="font-semibold">{signs}:</strong> {action}
    </p>
  );
}

/** Shown at every hour, so that it needs no script and a wrong clock cannot hide it. */
export function WhileClosed({
  advice,
  numbers,
}: {
  advice: ClosedAdvice;
  numbers: Pages["emergency"]["numbers"];
}): ReactNode {
  return (
    <section className="on-first-screen mt-3 grid gap-2 rounded-card bg-white p-4 text-[0.9375rem] leading-snug max-sm:-mx-3 max-sm:px-3 sm:gap-4 sm:text-body lg:row-span-2 lg:mt-0 lg:p-8">
      <Advice {...advice.emergency} />
      <div className="buttons gap-2">
        <EmergencyNumbers numbers={numbers} className="min-h-11 bg-oxide py-1 text-paper hover:bg-ink max-sm:px-2" />
      </div>
      {/* The advice above holds whether or not the clinic is open, so it is not under this heading. */}
      <h2 className="mt-2 text-h4 lg:text-h3">{advice.heading}</h2>
      <Advice {...advice.urgent} />
      <Advice {...advice.pain} />
    </section>
  );
}
