import { type ReactNode, useEffect } from "react";
import { deskPaths } from "~/desk/paths";
import { lockOtherTabs } from "~/desk/shell/lock";
import { ValidationError } from "~/desk/shell/parts";
import type { FieldValues } from "~/domain/field-values";
import { Choice, FieldContext, TextField } from "~/ui/field";
import { AuthCard } from "./parts";

interface Props {
  values: FieldValues;
  error: string;
  hasAccounts: boolean;
}

export default function SignInPage({ values, error, hasAccounts }: Props): ReactNode {
  useEffect(lockOtherTabs, []);
  return (
    <AuthCard title="Front desk" intro="For the clinic's staff.">
      <ValidationError text={error} />
      {hasAccounts ? (
        <form method="post" action={deskPaths.signIn} className="grid gap-5">
          <FieldContext value={{ values, errors: {} }}>
            <input type="hidden" name="next" value={values.next?.[0] ?? ""} />
            <TextField name="name" label="Your name" autoComplete="username" spellCheck={false} />
            <TextField name="password" label="Password" type="password" autoComplete="current-password" />
            <Choice
              type="checkbox"
              name="remember"
              value="yes"
              label="Stay signed in for 30 days"
              detail="Only on your own phone."
            />
            <button type="submit" className="button button-ink">
              Sign in
            </button>
            <p className="text-small text-soft">Forgotten your password? The owner can set a new one.</p>
          </FieldContext>
        </form>
      ) : (
        <p>
          Nobody has an account yet. Open the one-time link that the site printed when it started, or run{" "}
          <b className="font-semibold">npx dental-site staff add NAME</b>.
        </p>
      )}
    </AuthCard>
  );
}
