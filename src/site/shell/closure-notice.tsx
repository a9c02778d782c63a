import type { ReactNode } from "react";
import { addDays, momentAt } from "~/domain/time";
import { useNow } from "~/ui/browser-state";
import { DAYS_OF_NOTICE, describeClosure } from "~/ui/describe-closure";
import { useLayout } from "~/ui/layout";

export function ClosureNotice(): ReactNode {
  const layout = useLayout();
  const today = momentAt(useNow() ?? layout.renderedAt).date;
  const coming = layout.clinic.closures.filter(
    ({ firstDay, lastDay }) => today <= lastDay && firstDay <= addDays(today, DAYS_OF_NOTICE),
  );
  const lines = [...new Set(coming.map((closure) => describeClosure(layout, closure)))];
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
