import type { ReactNode } from "react";
import { useDesk } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import type { FieldErrors } from "~/domain/answers";
import { ErrorSummary } from "~/ui/error-summary";
import { FieldContext, TextField } from "~/ui/field";
import { AuthCard, NewPassword } from "./parts";

interface Props {
  errors: FieldErrors;
  shortest: number;
  /** Random, so that the server knows a double tap from a new attempt. */
  formKey: string;
}

export default function PasswordPage({ errors, shortest, formKey }: Props): ReactNode {
  return (
    <AuthCard title="Password" intro="A new one signs you out everywhere but here.">
      <form method="post" action={deskPaths.password} className="grid gap-5">
        <FieldContext value={{ values: {}, errors }}>
          <ErrorSummary />
          <input type="hidden" name="key" value={formKey} />
          {/* Tells a password manager whose password this is. */}
          <input hidden readOnly autoComplete="username" value={useDesk().desk.who ?? ""} />
          <TextField name="current" label="Present password" type="password" autoComplete="current-password" />
          <NewPassword label="New password" shortest={shortest} />
          <button type="submit" className="button button-ink">
            Change the password
          </button>
        </FieldContext>
      </form>
    </AuthCard>
  );
}
