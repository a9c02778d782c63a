import { ArrowDown01Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { Icon } from "./icon";

/** A `details` row that expands to show a form. */
export function Disclosure({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details open={open} className="group/fold -mt-px border-line border-y">
      <summary className="flex min-h-14 items-center justify-between gap-3 font-semibold">
        {title}
        <Icon of={ArrowDown01Icon} className="group-open/fold:rotate-180" />
      </summary>
      <div className="pt-1 pb-6">{children}</div>
    </details>
  );
}
