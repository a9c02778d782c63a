import type { ReactNode } from "react";
import { type DeliveryLine, useDesk } from "~/desk/model";
import { deskPaths } from "~/desk/paths";

export function DeliveryItem({ line, children }: { line: DeliveryLine; children?: ReactNode }): ReactNode {
  const { here } = useDesk().desk;
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-line border-t py-2.5 text-label">
      <div className="wrap-anywhere grow basis-64">
        {children}
        <p>{line.what}</p>
        <p className={`text-small ${line.hasProblem ? "text-error" : "text-soft"}`}>{line.state}</p>
      </div>
      {line.hasProblem && (
        <form method="post" action={deskPaths.problems} className="flex gap-5">
          <input type="hidden" name="back" value={here} />
          <button type="submit" name="retry" value={line.id} className="button button-small">
            Try again
          </button>
          {line.givenUp && (
            <button type="submit" name="dismiss" value={line.id} className="link tap">
              Do not send
            </button>
          )}
        </form>
      )}
    </li>
  );
}
