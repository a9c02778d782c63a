import { ArrowRight01Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { NewPassword } from "~/desk/auth/parts";
import { OwnerScreen } from "~/desk/editor/parts";
import { accountPath, deskPaths } from "~/desk/paths";
import { ErrorSummary } from "~/ui/error-summary";
import { FieldContext, type FieldState, TextField } from "~/ui/field";
import { Icon } from "~/ui/icon";
import { type Person, ROLE_NAMES, RoleChoice, STAFF } from "./staff-parts";

interface Props {
  people: Person[];
  form: FieldState;
  shortest: number;
  /** Random, so that the server knows a double tap from a new attempt. */
  formKey: string;
}

export default function StaffPage({ people, form, shortest, formKey }: Props): ReactNode {
  return (
    <OwnerScreen title={STAFF.title} intro="Give each person their own account, so the history shows who did what.">
      <ul aria-label="Accounts" className="mb-8 border-line border-b">
        {people.map(({ id, name, role, isYou }) => (
          <li key={id} className="border-line border-t">
            <a href={accountPath(id)} className="group flex min-h-14 items-center gap-3 py-2">
              <span className="wrap-anywhere mr-auto">
                <b className="font-semibold group-hover:underline">{name}</b>
                {isYou && <span className="text-soft"> (you)</span>}
              </span>
              <span className={`tag ${role === "owner" ? "bg-sun" : "bg-mint"}`}>{ROLE_NAMES[role]}</span>
              <Icon of={ArrowRight01Icon} />
            </a>
          </li>
        ))}
      </ul>
      <form method="post" action={deskPaths.staff} noValidate className="panel grid grid-cols-1 gap-5">
        <FieldContext value={form}>
          <h2>Add a person</h2>
          <ErrorSummary />
          <input type="hidden" name="key" value={formKey} />
          <TextField name="name" label="Name" hint="They type this to sign in." autoComplete="off" spellCheck={false} />
          <RoleChoice />
          <NewPassword label="Password" shortest={shortest} />
          <button type="submit" className="button button-ink sm:justify-self-start">
            Add the account
          </button>
        </FieldContext>
      </form>
    </OwnerScreen>
  );
}
