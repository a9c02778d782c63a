import type { ReactNode } from "react";
import type { GettingHere, Pages } from "~/content/site";
import { useLayout } from "~/ui/layout";
import { MapOnRequest } from "~/ui/map";
import { BookOrContact } from "~/ui/sections/closing-band";
import { PageHead } from "~/ui/sections/headings";
import { HourBars } from "~/ui/sections/hour-bars";
import { IllustratedPoints } from "~/ui/sections/illustrated-points";
import { BranchDetails } from "./branch-details";

interface Props {
  page: Omit<Pages["clinics"], "title" | "description">;
  gettingHere: Record<string, GettingHere>;
}

export default function ClinicsPage({ page, gettingHere }: Props): ReactNode {
  const { branches } = useLayout().clinic;
  return (
    <>
      <PageHead heading={page.heading} intro={page.intro} />
      <div className="wrap mt-10 mb-section grid grid-cols-1 items-start gap-x-16 gap-y-10 lg:mt-16 lg:grid-cols-[2fr_3fr]">
        <div>
          {branches.map((branch) => (
            <BranchDetails key={branch.id} branch={branch} gettingHere={gettingHere[branch.id]} />
          ))}
        </div>
        <div className="lg:sticky lg:top-24">
          <MapOnRequest places={branches} />
        </div>
      </div>
      {/* The bars compare branches. For one, they would repeat the hours above. */}
      {branches.length > 1 && <HourBars {...page.hours} />}
      <IllustratedPoints {...page.bring} />
      <BookOrContact {...page.closing} />
    </>
  );
}
