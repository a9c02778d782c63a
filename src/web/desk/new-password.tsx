import type { ReactNode } from "react";
import { TextField } from "~/web/ui/field";

export function NewPassword({ label, shortest }: { label: string; shortest: number }): ReactNode {
  const hint = `At least ${shortest} characters. Three unrelated words work well.`;
  return (
    <>
      <TextField name="password" label={label} hint={hint} type="password" autoComplete="new-password" />
      <TextField name="again" label={`The ${label.toLowerCase()} again`} type="password" autoComplete="new-password" />
    </>
  );
}
