import type { ReactNode } from "react";
import type { Claims, Pages, Review } from "~/content/site";
import { CallLink } from "~/ui/contact-links";
import { useLayout } from "~/ui/layout";
import { BookLink } from "~/ui/link";
import { Points } from "~/ui/points";
import { RoomPicture } from "~/ui/room-picture";
import { ClosingBand } from "~/ui/sections/closing-band";
import { Faqs } from "~/ui/sections/faqs";
import { SectionHead } from "~/ui/sections/headings";
import { Reviews } from "~/ui/sections/reviews";
import { ServiceCard, type ServiceSummary } from "~/ui/service-card";
import { OffersOpening } from "./opening";
import { Plans } from "./plans";

interface Props {
  page: Omit<Pages["offers"], "title" | "description" | "treatments">;
  rating: Claims["rating"];
  treatments: { heading: string; cards: ServiceSummary[] };
  reviews: Review[];
}

function Safety({ panels }: { panels: Pages["offers"]["safety"] }): ReactNode {
  if (panels.length === 0) return null;
  return (
    <div className="wrap my-section grid grid-cols-1 gap-8 md:grid-cols-2">
      {panels.map(({ heading, points, ...picture }) => (
        <section key={heading}>
          <RoomPicture {...picture} />
          <h2 className="mt-6 mb-2 text-h3">{heading}</h2>
          <ul className="divide-y divide-ink/15 text-soft *:py-3">
            {points.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

export default function OffersPage({ page, rating, treatments, reviews }: Props): ReactNode {
  const { actions } = useLayout().words;
  return (
    <>
      <OffersOpening {...page} rating={rating} />
      <Plans {...page.plans} />
      {treatments.cards.length > 0 && (
        <section className="wrap my-section">
          <SectionHead heading={treatments.heading} />
          <ul className="grid grid-cols-2 gap-x-4 gap-y-8 md:grid-cols-3 xl:grid-cols-6 xl:gap-x-6">
            {treatments.cards.map((card) => (
              <ServiceCard key={card.name} service={card} />
            ))}
          </ul>
        </section>
      )}
      <section className="on-dark bg-leaf py-section">
        <div className="wrap grid grid-cols-1 gap-x-16 gap-y-8 lg:grid-cols-[2fr_3fr]">
          <h2>{page.trust.heading}</h2>
          <Points points={page.trust.points} columns={2} />
        </div>
      </section>
      <Reviews reviews={reviews} />
      <Safety panels={page.safety} />
      <Faqs faqs={page.faqs} />
      <ClosingBand {...page.closing}>
        <BookLink className="button button-ink">{actions.bookAppointment}</BookLink>
        <CallLink className="button">{actions.callNow}</CallLink>
      </ClosingBand>
    </>
  );
}
