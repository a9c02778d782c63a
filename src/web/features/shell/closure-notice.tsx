import type { ReactNode } from "react";
import type { Closure } from "~/domain/clinic";
import { addDays, momentAt } from "~/domain/time";
import { useNow } from "~/web/ui/browser-state";
import { type Surroundings, useFrame } from "~/web/ui/frame";

const DAYS_OF_NOTICE = 14;

function describeClosure({ clinic, words, format }: Surroundings, closure: Closure): string {
  const { branch, firstDay, lastDay, hours, reason } = closure;
  const place = clinic.branches.find(({ id }) => id === branch)?.name ?? words.shell.allBranches;
  const days =
    firstDay === lastDay ? format.day(firstDay) : words.shell.between(format.day(firstDay), format.day(lastDay));
  return words.shell.closure(place, hours ? `${days}, ${format.spans([hours])}` : days, reason);
}

export function ClosureNotice(): ReactNode {
  const frame = useFrame();
  const today = momentAt(useNow() ?? frame.renderedAt).date;
  const coming = frame.clinic.closures.filter(
    ({ firstDay, lastDay }) => today <= lastDay && firstDay <= addDays(today, DAYS_OF_NOTICE),
  );
  const lines = [...new Set(coming.map((closure) => describeClosure(frame, closure)))];
  return (
    lines.length > 0 && (
      <div className="bg-sun py-2.5 font-semibold text-label">
        {lines.map((line) => (
          <p key={line} className="wrap">
            {line}
          </p>
        ))}
      </div>
    )
  );
}
