import { Calendar03Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Service, ServicePage } from "~/content/site";
import { paths } from "~/domain/paths";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link, ListingLink } from "~/ui/link";

/** What a treatment page needs of its service. */
export type Treatment = Pick<Service, "category" | "ownForm" | "picture">;
export type TreatmentCopy = Omit<ServicePage, "description">;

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
  return service.ownForm ? <Link to={paths.quickForm} {...button} /> : <ListingLink {...button} />;
}
