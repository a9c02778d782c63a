import type { ReactNode } from "react";
import type { Pages } from "~/content/site";
import { CallLink } from "~/ui/contact-links";
import { useLayout } from "~/ui/layout";
import { BookLink } from "~/ui/link";
import { Lines } from "~/ui/points";
import { PhoneStatus } from "./clinic-status";
import { EmergencyNumbers } from "./emergency-numbers";

type Copy = Pages["emergency"];

function Level(props: Copy["urgent"] & { className: string; children: ReactNode }): ReactNode {
  return (
    <section className={`rounded-card p-5 lg:row-span-3 lg:grid lg:grid-rows-subgrid lg:p-8 ${props.className}`}>
      <h2 className="text-h3">
        <span className="tag mb-3 block w-fit border-current font-sans leading-normal tracking-normal">
          {props.level}
        </span>{" "}
        {props.action}
      </h2>
      <div className="buttons my-5 content-start gap-2 *:grow *:px-3">{props.children}</div>
      <Lines lines={props.signs} />
    </section>
  );
}

/** Most urgent first, each with its action ahead of its signs. */
export function Urgency({ page }: { page: Pick<Copy, "emergency" | "numbers" | "urgent" | "routine"> }): ReactNode {
  const { actions, reach } = useLayout().words;
  return (
    <div className="wrap mt-5 grid grid-cols-1 gap-x-5 max-lg:gap-y-5 lg:mt-12 lg:grid-cols-3">
      <Level {...page.emergency} className="on-dark bg-oxide">
        <EmergencyNumbers numbers={page.numbers} className="bg-paper text-ink hover:bg-rose" />
      </Level>
      <Level {...page.urgent} className="bg-sky">
        <CallLink className="button button-ink" />
        <PhoneStatus className="w-full px-0! text-center font-semibold" />
        <p className="w-full text-center text-small">{reach.elsewhere}</p>
      </Level>
      <Level {...page.routine} className="bg-mint">
        <BookLink className="button button-book">{actions.bookAppointment}</BookLink>
      </Level>
    </div>
  );
}
