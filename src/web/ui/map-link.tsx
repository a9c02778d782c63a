import { ArrowUpRight01Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { Icon } from "./icon";
import { OutsideLink } from "./link";

interface Props {
  href: string;
  /** Read out after the label, since every branch has a link with the same words. */
  branchName: string;
  className?: string;
  children: ReactNode;
}

export function MapLink({ href, branchName, className = "link tap text-label", children }: Props): ReactNode {
  return (
    <OutsideLink href={href} className={className}>
      {children}
      <span className="sr-only">: {branchName}</span>
      <Icon of={ArrowUpRight01Icon} />
    </OutsideLink>
  );
}
