import { Facebook01Icon, InstagramIcon, Linkedin01Icon, NewTwitterIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { TeamMember } from "~/content/site";
import { dentistPath } from "~/domain/paths";
import { Icon } from "~/ui/icon";
import { Image } from "~/ui/image";
import { useLangOf, useLayout } from "~/ui/layout";
import { Link, OutsideLink } from "~/ui/link";
import { evenRows } from "./even-rows";

const NETWORKS = [
  { key: "facebook", name: "Facebook", icon: Facebook01Icon },
  { key: "twitter", name: "Twitter", icon: NewTwitterIcon },
  { key: "instagram", name: "Instagram", icon: InstagramIcon },
  { key: "linkedin", name: "LinkedIn", icon: Linkedin01Icon },
] as const;

// By the number of cards in the row. A wide card has its picture beside the words, so that no face fills the screen.
const ON_TABLETS: Record<number, string> = {
  1: "sm:col-span-12",
  2: "sm:col-span-6",
  3: "sm:col-span-4 sm:grid-cols-1",
};
const ON_DESKTOPS: Record<number, string> = {
  1: "lg:grid-cols-[1fr_2fr] lg:gap-12",
  2: "lg:col-span-6",
  3: "lg:col-span-4 lg:grid-cols-1",
  4: "lg:col-span-3 lg:grid-cols-1",
};

function Member({ member, className }: { member: TeamMember; className: string }): ReactNode {
  const { team } = useLayout().words;
  return (
    <li lang={useLangOf(member)} className={`grid grid-cols-[2fr_3fr] content-start items-center gap-4 ${className}`}>
      <Image
        picture={member.picture}
        alt={member.pictureAlt ?? ""}
        sizes="(min-width: 64rem) 24rem, 40vw"
        className="aspect-[12/13] w-full rounded-card object-[50%_25%]"
      />
      <div className="min-w-0 text-label">
        <h3>
          <Link to={dentistPath(member.slug)} className="tap underline decoration-1 underline-offset-4">
            {member.name}
          </Link>
        </h3>
        <p className="mt-1 font-semibold text-floor">
          {[member.role, member.qualifications].filter(Boolean).join(" · ")}
        </p>
        {member.description && <p className="mt-1 text-soft">{member.description}</p>}
        {NETWORKS.map(({ key, name, icon }) => {
          const href = member.social[key];
          return (
            href && (
              <OutsideLink key={key} href={href} className="tap w-11">
                <Icon of={icon} />
                <span className="sr-only">{team.profile(member.name, name)}</span>
              </OutsideLink>
            )
          );
        })}
      </div>
    </li>
  );
}

export function Team({ members }: { members: TeamMember[] }): ReactNode {
  const onTablets = evenRows(members.length, 3).map((size) => ON_TABLETS[size]);
  const onDesktops = evenRows(members.length, 4).map((size) => ON_DESKTOPS[size]);
  return (
    <ul className="grid grid-cols-1 gap-8 sm:grid-cols-12">
      {members.map((member, index) => (
        <Member key={member.id} member={member} className={`${onTablets[index]} ${onDesktops[index]}`} />
      ))}
    </ul>
  );
}
