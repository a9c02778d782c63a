import { CallIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { spacedPhone, telLink } from "~/domain/phone";
import { useLayout } from "./frame";
import { Icon } from "./icon";

/** Dials the clinic. It reads "Call" and the number unless given other words. */
export function CallLink({
  className = "link tap",
  children,
}: {
  className?: string;
  children?: ReactNode;
}): ReactNode {
  const { clinic, words } = useLayout();
  return (
    <a href={telLink(clinic.phone)} className={className}>
      <Icon of={CallIcon} />
      {children ?? words.actions.callNumber(spacedPhone(clinic.phone))}
    </a>
  );
}
