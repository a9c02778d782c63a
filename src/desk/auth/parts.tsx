import type { ReactNode } from "react";
import { TextField } from "~/ui/field";
import { Sprig } from "~/ui/orange-motifs";

/** The card around the sign-in and set-up forms. */
export function AuthCard({ title, intro, children }: { title: string; intro: string; children: ReactNode }): ReactNode {
  return (
    <div className="panel mx-auto max-w-md overflow-hidden p-0 lg:mt-6">
      <div className="relative border-floor border-b-8 bg-plaster px-5 py-7 pr-28 sm:pl-8">
        <Sprig className="top-0 w-28" />
        <h1>{title}</h1>
        <p className="mt-1 text-label text-soft">{intro}</p>
      </div>
      <div className="p-5 sm:p-8">{children}</div>
    </div>
  );
}

export function NewPassword({ label, shortest }: { label: string; shortest: number }): ReactNode {
  const hint = `At least ${shortest} characters. Three unrelated words work well.`;
  return (
    <>
      <TextField name="password" label={label} hint={hint} type="password" autoComplete="new-password" />
      <TextField name="again" label={`The ${label.toLowerCase()} again`} type="password" autoComplete="new-password" />
    </>
  );
}
