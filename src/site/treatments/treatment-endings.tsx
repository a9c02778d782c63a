import type { ReactNode } from "react";
import { paths } from "~/domain/paths";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { SectionHead } from "~/ui/sections/headings";
import { ServiceCard, type ServiceSummary } from "~/ui/service-card";
import type { Treatment } from "./treatment";
import { BookButton } from "./treatment";

export function NextStep({ service, heading, text }: { service: Treatment; heading: string; text: string }): ReactNode {
  const { actions } = useLayout().words;
  return (
    <section className="on-dark bg-leaf">
      <div className="wrap grid grid-cols-1 items-center gap-x-16 gap-y-6 py-14 lg:grid-cols-[1fr_auto] lg:py-20">
        <div className="max-w-2xl">
          <h2>{heading}</h2>
          <p className="mt-4 text-lead text-soft">{text}</p>
        </div>
        <div className="buttons">
          <BookButton service={service} />
          <Link to={paths.contact} className="button max-sm:px-3">
            {actions.contactUs}
          </Link>
        </div>
      </div>
    </section>
  );
}

export function OtherTreatments({ services }: { services: ServiceSummary[] }): ReactNode {
  const { treatment, shell } = useLayout().words;
  if (services.length === 0) return null;
  return (
    <section className="wrap my-section">
      <SectionHead heading={treatment.others}>
        <Link to={paths.services} className="button">
          {shell.allServices}
        </Link>
      </SectionHead>
      <ul className="grid grid-cols-2 gap-x-4 gap-y-8 md:grid-cols-4 lg:gap-x-8">
        {services.map((service) => (
          <ServiceCard key={service.to} service={service} />
        ))}
      </ul>
    </section>
  );
}
