import { CalendarAdd01Icon, Location01Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Preferences, patientMay } from "~/domain/changes";
import type { Branch } from "~/domain/clinic";
import { mapLinks, paths } from "~/domain/paths";
import { CallLink, WhatsappLink } from "~/ui/contact-links";
import { Facts } from "~/ui/facts";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link, OutsideLink } from "~/ui/link";
import { PageHead } from "~/ui/sections/headings";
import { ChangeOfPlan, type ChangeProps } from "./change-of-plan";
import { PreferenceList } from "./preferences";

export type Stage =
  | "waiting"
  | "overdue"
  | "lapsed"
  | "unreached"
  | "confirmed"
  | "mustMove"
  | "past"
  | "cancelled"
  | "declined"
  | "othersStand";

interface Props {
  stage: Stage;
  lines: [string, string][];
  branch: Branch | null;
  /** Staff answered a request for another time by keeping this one. */
  timeKept: boolean;
  calendar: string | null;
  may: ReturnType<typeof patientMay>;
  /** The other day that the patient has asked for, until staff answer. */
  askedFor: string | null;
  /** An answer was promised by now. */
  isLate: boolean;
  change: ChangeProps;
  preferences: Preferences;
}

export default function VisitPage(props: Props): ReactNode {
  const { stage, lines, branch, calendar, may, askedFor } = props;
  const { attempt } = props.change;
  const { words } = useLayout();
  const { visit, actions } = words;
  const news = [
    attempt && Object.keys(attempt.errors).length === 0 && visit.notChanged,
    props.timeKept && visit.timeKept,
    askedFor && (props.isLate ? visit.moveUnanswered : visit.moveAsked)(askedFor),
  ].filter((line) => typeof line === "string");

  return (
    <>
      <PageHead heading={visit[stage].heading} intro={visit[stage].text} />
      <div className="wrap grid grid-cols-1 items-start gap-8 pt-8 pb-section lg:grid-cols-2 lg:gap-x-20 lg:pt-14">
        {news.map((line) => (
          <p key={line} role="status" className="rounded-field bg-sky px-5 py-4 font-semibold lg:col-span-2">
            {line}
          </p>
        ))}
        <section className={`rounded-card p-5 sm:p-8 ${stage === "confirmed" ? "bg-mint" : "bg-white"}`}>
          <h2 className="mb-4 text-h3">{visit.title}</h2>
          <Facts lines={branch ? [...lines, [visit.address, branch.address]] : lines} />
          <div className="flex gap-3 not-empty:mt-4 max-sm:flex-col sm:flex-wrap">
            {branch && (
              <OutsideLink href={mapLinks(branch.mapQuery).directions} className="button button-ink">
                <Icon of={Location01Icon} />
                {actions.directions}
              </OutsideLink>
            )}
            {calendar && (
              <a href={calendar} className="button">
                <Icon of={CalendarAdd01Icon} />
                {visit.calendar}
              </a>
            )}
          </div>
        </section>
        <section className="lg:pt-8">
          <PreferenceList {...props.preferences} postQuery={props.change.postQuery} />
          <h2 className="mb-3 text-h3">{may === "nothing" ? actions.contactUs : visit.change}</h2>
          {may !== "nothing" && stage === "confirmed" && (
            <p className="mb-5">{may === "call" ? visit.tooLate : visit.notice}</p>
          )}
          {may === "change" && <ChangeOfPlan {...props.change} />}
          <div className="mt-4 flex flex-wrap gap-x-8">
            <CallLink />
            <WhatsappLink>{actions.askOnWhatsapp}</WhatsappLink>
          </div>
          {may === "nothing" && (
            <Link to={paths.quickForm} className="button button-book mt-4 max-sm:w-full">
              {actions.bookAnAppointment}
            </Link>
          )}
          <p className="mt-6 text-small text-soft">{visit.privateLink}</p>
        </section>
      </div>
    </>
  );
}
