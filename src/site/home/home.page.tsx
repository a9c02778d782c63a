import type { ReactNode } from "react";
import type { Claims, GalleryItem, Pages, Review, TeamMember } from "~/content/site";
import { paths } from "~/domain/paths";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { BookOrContact } from "~/ui/sections/closing-band";
import { SectionHead } from "~/ui/sections/headings";
import { HourBars } from "~/ui/sections/hour-bars";
import { IllustratedPoints } from "~/ui/sections/illustrated-points";
import { Team } from "~/ui/sections/team";
import type { ServiceSummary } from "~/ui/service-card";
import { Hero } from "./hero";
import { ReviewsAndRooms } from "./reviews-and-rooms";
import { AboutTeaser, FeaturedServices, FindUs, TextBlocks } from "./sections";

interface Props {
  page: Omit<Pages["home"], "title" | "description" | "priceRange" | "services">;
  claims: Claims;
  years: number | null;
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
      <FeaturedServices {...services} />
      <TextBlocks blocks={page.blocks} />
      {team.length > 0 && (
        <section className="wrap my-section">
          <SectionHead {...page.team}>
            <Link to={`${paths.about}#team`} className="button">
              {team.length > 1 ? words.team.meet : words.team.meetOne}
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
