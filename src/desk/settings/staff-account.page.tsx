import type { ReactNode } from "react";
import { NewPassword } from "~/desk/auth/parts";
import { OwnerScreen } from "~/desk/editor/parts";
import { accountPath, deskPaths } from "~/desk/paths";
import { ValidationError } from "~/desk/shell/parts";
import { ErrorSummary } from "~/ui/error-summary";
import { FieldContext, type FieldState } from "~/ui/field";
import { type Person, ROLE_NAMES, RoleChoice, STAFF } from "./staff-parts";

interface Props {
  person: Person;
  isOnlyOwner: boolean;
  form: FieldState;
  shortest: number;
  error: string;
}

const PANEL = "panel grid grid-cols-1 gap-5";
const BUTTON = "button button-ink sm:justify-self-start";

function RoleForm({ person: { id, isYou }, isOnlyOwner }: Props): ReactNode {
  if (isOnlyOwner)
    return (
      <p className="panel text-label">
        You are the only owner. To change your role or remove this account, first make someone else an owner.
      </p>
    );
  return (
    <form method="post" action={accountPath(id)} className={PANEL}>
      <RoleChoice hint={isYou ? "If you choose Reception, only another owner can change it back." : undefined} />
      <button type="submit" className={BUTTON}>
        Save the role
      </button>
    </form>
  );
}

function PasswordForm({ person: { id, name, isYou }, shortest }: Props): ReactNode {
  if (isYou)
    return (
      <a href={deskPaths.password} className="button sm:justify-self-start">
        Change your password
      </a>
    );
  return (
    <form method="post" action={accountPath(id, "password")} noValidate className={PANEL}>
      <div>
        <h2>Set a new password</h2>
        <p className="mt-1 text-label text-soft">For when it is forgotten. It signs them out everywhere.</p>
      </div>
      {/* Stops a password manager from taking this for the owner's own. */}
      <input hidden readOnly autoComplete="username" value={name} />
      <NewPassword label="New password" shortest={shortest} />
      <button type="submit" className={BUTTON}>
        Set the password
      </button>
    </form>
  );
}

export default function AccountPage(props: Props): ReactNode {
  const { person, isOnlyOwner, form, error } = props;
  return (
    <div className="wrap-anywhere">
      <OwnerScreen title={person.name} intro={ROLE_NAMES[person.role]} above={STAFF}>
        <ValidationError text={error} />
        <div className="grid grid-cols-1 gap-5">
          <FieldContext value={form}>
            <ErrorSummary />
            <RoleForm {...props} />
            <PasswordForm {...props} />
          </FieldContext>
          {!isOnlyOwner && (
            <a href={accountPath(person.id, "remove")} className="link tap justify-self-start text-error">
              Remove this account
            </a>
          )}
        </div>
      </OwnerScreen>
    </div>
  );
}
