import type { ComponentProps, ReactNode } from "react";
import { useDesk } from "~/desk/model";
import { deskPaths } from "~/desk/paths";

/** Posts a change to entries of the list to call, as they were on screen. */
export function CallForm({ entries, children, ...form }: { entries: string[] } & ComponentProps<"form">): ReactNode {
  return (
    <form method="post" action={deskPaths.calls} {...form}>
      {entries.map((key) => (
        <input key={key} type="hidden" name="entry" value={key} />
      ))}
      <input type="hidden" name="back" value={useDesk().desk.here} />
      {children}
    </form>
  );
}
