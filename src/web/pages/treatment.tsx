import type { ReactNode } from "react";
import type { Review } from "~/content/site";
import { paths } from "~/domain/paths";
import { Reasons } from "~/web/features/care/reasons";
import type { Treatment, TreatmentCopy } from "~/web/features/care/treatment";
import { NextStep, OtherTreatments } from "~/web/features/care/treatment-endings";
import { TreatmentHero } from "~/web/features/care/treatment-hero";
import { RisksAndAftercare, Steps, WhoFor } from "~/web/features/care/treatment-sections";
import { BookLink } from "~/web/ui/book-link";
import { useLayout } from "~/web/ui/frame";
import { Link } from "~/web/ui/link";
import { Points } from "~/web/ui/points";
import { ClosingBand } from "~/web/ui/sections/closing-band";
import { Faqs } from "~/web/ui/sections/faqs";
import { Reviews } from "~/web/ui/sections/reviews";
import type { ServiceSummary } from "~/web/ui/service-card";

interface Props {
  service: Treatment;
  page: TreatmentCopy;
  reviews: Review[];
  others: ServiceSummary[];
}

export default function TreatmentPage({ service, page, reviews, others }: Props): ReactNode {
  const { actions, shell } = useLayout().words;
  const isLong = page.layout === "long";
  return (
    <>
      <TreatmentHero service={service} page={page} />
      <WhoFor {...page.whoFor} />
      {isLong && <Reasons {...page.benefits} />}
      <section className="wrap my-section">
        <h2 className="mb-7">{page.features.heading}</h2>
        <Points points={page.features.points} columns={3} />
      </section>
      <Steps steps={page.steps} duration={page.duration} />
      <RisksAndAftercare risks={page.risks} aftercare={page.aftercare} />
      {!isLong && (
        <section className="on-dark bg-leaf py-section">
          <div className="wrap grid grid-cols-1 gap-x-16 gap-y-7 lg:grid-cols-[2fr_3fr]">
            <h2>{page.benefits.heading}</h2>
            <Points points={page.benefits.points} columns={2} numbered />
          </div>
        </section>
      )}
      <Reviews reviews={reviews} />
      <Faqs faqs={page.faqs} />
      {page.nextStep && <NextStep service={service} {...page.nextStep} />}
      <OtherTreatments services={others} />
      <ClosingBand {...page.closing}>
        <BookLink service={service.slug} className="button button-ink">
          {actions.bookAnAppointment}
        </BookLink>
        {isLong && (
          <Link to={paths.about} className="button">
            {actions.learnMore}
            <span className="sr-only">: {shell.about}</span>
          </Link>
        )}
      </ClosingBand>
    </>
  );
}
