import type { ComponentProps, ReactNode } from "react";
import { useDesk, type Versioned } from "~/desk/model";
import { requestPath } from "~/desk/paths";

/** Posts a change with the version that was on screen, so that it cannot undo a colleague's unawares. */
export function ChangeForm({ card, children, ...form }: { card: Versioned } & ComponentProps<"form">): ReactNode {
  return (
    <form method="post" action={requestPath(card.id)} noValidate {...form}>
      <input type="hidden" name="version" value={card.version} />
      <input type="hidden" name="back" value={useDesk().desk.here} />
      {children}
    </form>
  );
}

export function ActionButton({ className = "", ...button }: ComponentProps<"button">): ReactNode {
  return <button type="submit" name="action" className={`button button-small ${className}`} {...button} />;
}
