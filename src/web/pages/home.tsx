import type { ReactNode } from "react";
import type { Claims, GalleryItem, Pages, Review, TeamMember } from "~/content/site";
import { paths } from "~/domain/paths";
import { Hero } from "~/web/features/home/hero";
import { ReviewsAndRooms } from "~/web/features/home/reviews-and-rooms";
import { AboutTeaser, FindUs, ServerContext, TextBlocks } from "~/web/features/home/sections";
import { useLayout } from "~/web/ui/frame";
import { Link } from "~/web/ui/link";
import { BookOrContact } from "~/web/ui/sections/book-or-contact";
import { HourBars } from "~/web/ui/sections/hour-bars";
import { IllustratedPoints } from "~/web/ui/sections/illustrated-points";
import { SectionHead } from "~/web/ui/sections/section-head";
import { Team } from "~/web/ui/sections/team";
import type { ServiceSummary } from "~/web/ui/service-card";

interface Props {
  page: Omit<Pages["home"], "title" | "description" | "priceRange" | "services">;
  claims: Claims;
  years: number;
  services: { heading: string; cards: ServiceSummary[] };
  team: TeamMember[];
  reviews: Review[];
  rooms: GalleryItem[];
}

export default function HomePage({ page, claims, years, services, team, reviews, rooms }: Props): ReactNode {
  const { words } = useLayout();
  return (
    <>
      <Hero page={page} claims={claims} />
      <IllustratedPoints {...page.values} />
      <AboutTeaser {...page.about} tally={{ years, families: claims.families }} />
      <ServerContext {...services} />
      <TextBlocks blocks={page.blocks} />
      {team.length > 0 && (
        <section className="wrap my-section">
          <SectionHead {...page.team}>
            <Link to={`${paths.about}#team`} className="button">
              {words.team.meet}
            </Link>
          </SectionHead>
          <Team members={team} />
        </section>
      )}
      <BookOrContact {...page.invitation} />
      <ReviewsAndRooms reviews={reviews} rooms={rooms} />
      <HourBars {...page.hours} />
      <FindUs {...page.contact} />
    </>
  );
}
