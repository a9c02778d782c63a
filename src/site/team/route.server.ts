import type { TeamMember } from "~/content/site";
import { branchName } from "~/domain/appointment-times";
import { dentistPath } from "~/domain/paths";
import { inlined, type PageContext, type PublicPage, type View, view } from "~/site/rendering/page.server";
import DentistPage from "./dentist.page";

function dentistView({ site, content: { clinic }, locale }: PageContext, member: TeamMember): View {
  const { dentist } = locale.words;
  const { slug, language, name, role, description, picture, pictureAlt } = member;
  const facts = [
    ...(["qualifications", "registration", "languages"] as const).map((fact) => [dentist[fact], member[fact]]),
    ...member.worksAt.map(({ branch, hours }) => [
      branchName(clinic, branch),
      locale.format.weekLine(hours ?? clinic.branches.find(({ id }) => id === branch)?.hours ?? []),
    ]),
  ].filter((line): line is [string, string] => Boolean(line[1]));
  const shown = { slug, language, name, role, description, pictureAlt, picture: picture && inlined(site, picture) };
  const head = {
    title: name,
    description: `${dentist.description(name, role, clinic.name)} ${description ?? ""}`.trim(),
    picture,
  };
  return view(DentistPage, { member: shown, facts }, head);
}

export function dentistPages(context: PageContext): PublicPage[] {
  return context.content.team.map((member) => ({
    path: dentistPath(member.slug),
    view: () => dentistView(context, member),
  }));
}
