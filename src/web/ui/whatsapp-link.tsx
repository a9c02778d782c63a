import { WhatsappIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { whatsappLink } from "~/providers/whatsapp";
import { useLayout } from "./frame";
import { Icon } from "./icon";
import { OutsideLink } from "./link";

interface Props {
  /** An empty chat with the clinic unless given. */
  href?: string;
  className?: string;
  children: ReactNode;
}

export function WhatsappLink({ href, className = "link tap", children }: Props): ReactNode {
  const { clinic } = useLayout();
  return (
    <OutsideLink href={href ?? whatsappLink(clinic.whatsapp)} className={className}>
      <Icon of={WhatsappIcon} />
      {children}
    </OutsideLink>
  );
}
