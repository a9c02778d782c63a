import { Calendar03Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { paths, withQuery } from "~/domain/paths";
import { useLayout } from "~/web/ui/frame";
import { Icon } from "~/web/ui/icon";
import { Link, ListingLink } from "~/web/ui/link";
import type { Treatment } from "./treatment";

export function BookButton({ service }: { service: Treatment }): ReactNode {
  const { actions } = useLayout().words;
  const button = {
    className: "button button-book max-sm:px-3",
    children: (
      <>
        <Icon of={Calendar03Icon} className="max-sm:hidden" />
        {actions.bookAppointment}
      </>
    ),
  };
  return service.ownForm ? (
    <Link to={withQuery(paths.quickForm, { service: service.slug })} {...button} />
  ) : (
    <ListingLink service={service.slug} {...button} />
  );
}
