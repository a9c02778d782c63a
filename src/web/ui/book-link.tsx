import { Calendar03Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { paths, withQuery } from "~/domain/paths";
import { Icon } from "./icon";
import { Link } from "./link";

interface Props {
  /** The slug of a treatment for the form to start with. */
  service?: string;
  className: string;
  children: ReactNode;
}

/** Always opens the quick form, where a ListingLink may leave the site. */
export function BookLink({ service, className, children }: Props): ReactNode {
  return (
    <Link to={withQuery(paths.quickForm, { service })} className={className}>
      <Icon of={Calendar03Icon} />
      {children}
    </Link>
  );
}
