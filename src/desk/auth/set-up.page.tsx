import type { ReactNode } from "react";
import { deskPaths } from "~/desk/paths";
import { ErrorSummary } from "~/ui/error-summary";
import { FieldContext, type FieldState, TextField } from "~/ui/field";
import { AuthCard, NewPassword } from "./parts";

export default function SetUpPage({ form, shortest }: { form: FieldState; shortest: number }): ReactNode {
  return (
    <AuthCard title="Welcome" intro="Make the front desk's first account.">
      <form method="post" action={deskPaths.setUp} className="grid gap-5">
        <FieldContext value={form}>
          <ErrorSummary />
          <input type="hidden" name="key" value={form.values.key?.[0]} />
          <TextField
            name="name"
            label="Your name"
            hint="You sign in with it, and it marks your changes."
            autoComplete="username"
          />
          <NewPassword label="Password" shortest={shortest} />
          <button type="submit" className="button button-ink">
            Open the front desk
          </button>
        </FieldContext>
      </form>
    </AuthCard>
  );
}
