import { ArrowDown02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Pages, TeamMember } from "~/content/site";
import { type Tally, WithFigures } from "~/ui/figures";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { OrangeSlice } from "~/ui/orange-motifs";
import { Points } from "~/ui/points";
import { BookOrContact, type Passage } from "~/ui/sections/closing-band";
import { SectionHead } from "~/ui/sections/headings";
import { PictureHead } from "~/ui/sections/picture-head";
import { Team } from "~/ui/sections/team";

interface Props {
  page: Omit<Pages["about"], "title" | "description">;
  tally: Tally;
  team: TeamMember[];
}

function Aim({ heading, text, step, className }: Passage & { step: number; className: string }): ReactNode {
  return (
    <section className={`rounded-card p-7 lg:p-12 ${className}`}>
      <h2 className="flex items-center gap-3 font-sans text-lead text-soft tracking-normal">
        <OrangeSlice step={step} of={2} numbered={false} className="size-12" />
        {heading}
      </h2>
      <p className="heading mt-4 text-h3 leading-snug">{text}</p>
    </section>
  );
}

export default function AboutPage({ page, tally, team }: Props): ReactNode {
  const { words } = useLayout();
  return (
    <>
      <PictureHead {...page}>
        {team.length > 0 && (
          <a href="#team" className="button scrolls-smoothly mt-6">
            {team.length > 1 ? words.team.meet : words.team.meetOne}
            <Icon of={ArrowDown02Icon} />
          </a>
        )}
      </PictureHead>
      <section className="wrap my-section grid grid-cols-1 items-center gap-x-22 gap-y-6 lg:grid-cols-[6fr_5fr]">
        <WithFigures heading={page.story.heading} tally={tally}>
          {page.story.paragraphs.map((paragraph) => (
            <p key={paragraph} className="not-last:mb-4 text-lead text-soft">
              {paragraph}
            </p>
          ))}
        </WithFigures>
      </section>
      <div className="wrap my-section grid grid-cols-1 gap-4 md:grid-cols-2 lg:gap-8">
        <Aim {...page.vision} step={2} className="on-dark bg-leaf" />
        <Aim {...page.mission} step={1} className="bg-plaster" />
      </div>
      <section className="bg-mint py-section">
        <div className="wrap">
          <SectionHead heading={page.values.heading} />
          <Points points={page.values.points} columns={3} />
        </div>
      </section>
      {team.length > 0 && (
        <section id="team" tabIndex={-1} className="wrap my-section">
          <SectionHead {...page.team} />
          <Team members={team} />
        </section>
      )}
      <BookOrContact {...page.closing} />
    </>
  );
}
