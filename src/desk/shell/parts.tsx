import { Alert02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { Icon } from "~/ui/icon";
import { OrangeSlice } from "~/ui/orange-motifs";

export function Heading({
  title,
  intro,
  children,
}: {
  title: string;
  intro?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="mb-5 flex flex-wrap items-end justify-between gap-x-8 gap-y-3 print:hidden">
      <div>
        <h1>{title}</h1>
        {intro && <p className="mt-1 max-w-measure text-label text-soft">{intro}</p>}
      </div>
      {children}
    </div>
  );
}

export function Warning({
  href,
  action,
  children,
}: {
  href?: string;
  action?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <p
      role="status"
      className="mb-3 flex min-h-12 items-center gap-3 rounded-field bg-sky px-4 py-1 text-label print:hidden"
    >
      <Icon of={Alert02Icon} />
      <span className="mr-auto py-1">{children}</span>
      {href && (
        <a href={href} className="link tap flex-none">
          {action}
        </a>
      )}
    </p>
  );
}

/** Why a post was not saved. */
export function ValidationError({ text }: { text: string }): ReactNode {
  return (
    text && (
      <p
        role="alert"
        className="wrap-anywhere mb-5 rounded-field border-2 border-error bg-error-bg px-4 py-3 font-semibold text-label"
      >
        {text}
      </p>
    )
  );
}

export function EmptyState({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid justify-items-center gap-1 border-line border-t py-14 text-center">
      <OrangeSlice step={1} of={1} className="mb-3 size-16" />
      <h2>{title}</h2>
      <p className="text-label text-soft">{children}</p>
    </div>
  );
}

export function Tab({ href, current, children }: { href: string; current: boolean; children: ReactNode }): ReactNode {
  return (
    <a href={href} aria-current={current || undefined} className="tab">
      {children}
    </a>
  );
}
