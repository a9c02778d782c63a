import type { ReactNode } from "react";
import { OwnerScreen } from "~/desk/editor/parts";
import { accountPath } from "~/desk/paths";
import { type Person, STAFF } from "./staff-parts";

export default function RemovalPage({ person: { id, name, isYou } }: { person: Person }): ReactNode {
  const intro = isYou
    ? "This is your own account. You are signed out at once, and only another owner can let you back in."
    : "They are signed out at once, and cannot sign in again. Their name stays in the history of requests.";
  return (
    <div className="wrap-anywhere">
      <OwnerScreen title={`Remove ${name}?`} intro={intro} above={STAFF}>
        <form method="post" action={accountPath(id, "remove")} className="flex gap-3 max-sm:flex-col">
          <button type="submit" className="button border-transparent bg-error text-white">
            Remove the account
          </button>
          <a href={accountPath(id)} className="button">
            Keep it
          </a>
        </form>
      </OwnerScreen>
    </div>
  );
}
