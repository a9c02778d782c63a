import { ArrowUpRight01Icon, CallIcon, WhatsappIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { spacedPhone, telLink } from "~/domain/phone";
import { whatsappLink } from "~/providers/whatsapp";
import { Icon } from "./icon";
import { useLayout } from "./layout";
import { OutsideLink } from "./link";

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

interface WhatsappLinkProps {
  /** An empty chat with the clinic unless given. Nothing shows where there is no number to chat with. */
  href?: string;
  className?: string;
  children: ReactNode;
}

export function WhatsappLink({ href, className = "link tap", children }: WhatsappLinkProps): ReactNode {
  const { clinic } = useLayout();
  const address = href ?? (clinic.whatsapp && whatsappLink(clinic.whatsapp));
  if (!address) return null;
  return (
    <OutsideLink href={address} className={className}>
      <Icon of={WhatsappIcon} />
      {children}
    </OutsideLink>
  );
}

interface MapLinkProps {
  href: string;
  /** Read out after the label, since every branch has a link with the same words. */
  branchName: string;
  className?: string;
  children: ReactNode;
}

export function MapLink({ href, branchName, className = "link tap text-label", children }: MapLinkProps): ReactNode {
  return (
    <OutsideLink href={href} className={className}>
      {children}
      <span className="sr-only">: {branchName}</span>
      <Icon of={ArrowUpRight01Icon} />
    </OutsideLink>
  );
}

/** For a place that invites a question: WhatsApp, or else the phone. */
export function AskLink({ className }: { className?: string }): ReactNode {
  const { clinic, words } = useLayout();
  if (!clinic.whatsapp) return <CallLink className={className} />;
  return <WhatsappLink className={className}>{words.actions.askOnWhatsapp}</WhatsappLink>;
}
