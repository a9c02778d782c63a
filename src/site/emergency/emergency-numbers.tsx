import { CallIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Pages } from "~/content/site";
import { Icon } from "~/ui/icon";

interface Props {
  numbers: Pages["emergency"]["numbers"];
  className: string;
}

export function EmergencyNumbers({ numbers, className }: Props): ReactNode {
  return numbers.map(({ label, link }) => (
    <a key={link} href={link} className={`button border-transparent ${className}`}>
      <Icon of={CallIcon} />
      {label}
    </a>
  ));
}
