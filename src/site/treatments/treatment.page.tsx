import type { ReactNode } from "react";
import type { Review } from "~/content/site";
import { paths } from "~/domain/paths";
import { type FeeLine, FeeList } from "~/ui/fee-list";
import { useLayout } from "~/ui/layout";
import { BookLink, Link } from "~/ui/link";
import { Points } from "~/ui/points";
import { ClosingBand } from "~/ui/sections/closing-band";
import { Faqs } from "~/ui/sections/faqs";
import { Reviews } from "~/ui/sections/reviews";
import type { ServiceSummary } from "~/ui/service-card";
import { Reasons } from "./reasons";
import type { Treatment, TreatmentCopy } from "./treatment";
import { NextStep, OtherTreatments } from "./treatment-endings";
import { TreatmentHero } from "./treatment-hero";
import { RisksAndAftercare, Steps, WhoFor } from "./treatment-sections";

interface Props {
  service: Treatment;
  page: TreatmentCopy;
  fees: FeeLine[];
  reviews: Review[];
  others: ServiceSummary[];
}

export default function TreatmentPage({ service, page, fees, reviews, others }: Props): ReactNode {
  const { actions, shell, fees: feeWords } = useLayout().words;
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
      {fees.length > 0 && (
        <section className="wrap my-section grid grid-cols-1 gap-x-16 gap-y-5 lg:grid-cols-[2fr_3fr]">
          <div>
            <h2>{feeWords.cost}</h2>
            <p className="mt-3 text-soft">{feeWords.intro}</p>
            <Link to={paths.fees} className="link tap">
              {feeWords.all}
            </Link>
          </div>
          <FeeList lines={fees} />
        </section>
      )}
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
        <BookLink className="button button-ink">{actions.bookAnAppointment}</BookLink>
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
