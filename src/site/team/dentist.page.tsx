import { Calendar03Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { TeamMember } from "~/content/site";
import { paths, withQuery } from "~/domain/paths";
import { CallLink } from "~/ui/contact-links";
import { Facts } from "~/ui/facts";
import { Icon } from "~/ui/icon";
import { Image } from "~/ui/image";
import { useLangOf, useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";

interface Props {
  member: Pick<TeamMember, "slug" | "language" | "name" | "role" | "description" | "picture" | "pictureAlt">;
  facts: [string, string][];
}

export default function DentistPage({ member, facts }: Props): ReactNode {
  const { dentist, shell, actions } = useLayout().words;
  const lang = useLangOf(member);
  return (
    <div className="bg-plaster">
      <div className="wrap grid grid-cols-1 items-center gap-x-16 gap-y-8 pb-section md:grid-cols-[3fr_2fr] lg:pt-8">
        <div>
          <Link to={`${paths.about}#team`} className="link tap font-normal text-label">
            {shell.about}
          </Link>
          <div lang={lang} className="mb-5">
            <h1>{member.name}</h1>
            <p className="mt-2 font-semibold text-lead text-floor">{member.role}</p>
            {member.description && <p className="mt-3 max-w-measure text-lead text-soft">{member.description}</p>}
          </div>
          {facts.length > 0 && <Facts lines={facts} />}
          <div className="buttons mt-5">
            <Link to={withQuery(paths.quickForm, { dentist: member.slug })} className="button button-book">
              <Icon of={Calendar03Icon} />
              {dentist.book}
            </Link>
            <CallLink className="button">{actions.callNow}</CallLink>
          </div>
        </div>
        {member.picture && (
          <Image
            picture={{ focus: "50% 25%", ...member.picture }}
            alt={member.pictureAlt ?? ""}
            lead
            phoneSize={[624, 676]}
            sizes="(min-width: 48rem) 28rem, 90vw"
            className="aspect-[12/13] w-full rounded-card"
          />
        )}
      </div>
    </div>
  );
}
