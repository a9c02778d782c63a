import { ArrowRight02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Pages } from "~/content/site";
import { paths } from "~/domain/paths";
import { CallLink, WhatsappLink } from "~/ui/contact-links";
import { type Tally, WithFigures } from "~/ui/figures";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { MapOnRequest } from "~/ui/map";
import { RoomPicture } from "~/ui/room-picture";
import type { Passage } from "~/ui/sections/closing-band";
import { SectionHead } from "~/ui/sections/headings";
import { ServiceCard, type ServiceSummary } from "~/ui/service-card";

type Copy = Pages["home"];

const WIDE_CARDS = 2;

function Onward({ to, children }: { to: string; children: string }): ReactNode {
  return (
    <Link to={to} className="link tap mt-3 text-label">
      {children}
      <Icon of={ArrowRight02Icon} />
    </Link>
  );
}

export function AboutTeaser({ heading, text, linkText, tally }: Copy["about"] & { tally: Tally }): ReactNode {
  return (
    <section className="bg-sky py-14 lg:py-20">
      <div className="wrap split items-center max-lg:gap-2">
        <WithFigures heading={heading} tally={tally}>
          <p className="max-w-measure text-lead text-soft">{text}</p>
          <Onward to={paths.about}>{linkText}</Onward>
        </WithFigures>
      </div>
    </section>
  );
}

export function FeaturedServices({ heading, cards }: { heading: string; cards: ServiceSummary[] }): ReactNode {
  const { shell } = useLayout().words;
  if (cards.length === 0) return null;
  return (
    <section className="wrap my-section">
      <SectionHead heading={heading}>
        <Link to={paths.services} className="button">
          {shell.allServices}
        </Link>
      </SectionHead>
      <ul className="grid grid-cols-2 gap-4 md:grid-cols-4 lg:gap-8">
        {cards.map((card, index) => (
          <ServiceCard
            key={card.name}
            service={card}
            wide={index < WIDE_CARDS}
            className={index < WIDE_CARDS ? "col-span-2" : "mt-4"}
          />
        ))}
      </ul>
    </section>
  );
}

export function TextBlocks({ blocks }: { blocks: Copy["blocks"] }): ReactNode {
  if (blocks.length === 0) return null;
  return (
    <div className="bg-mint py-section">
      <div className="wrap grid grid-cols-1 gap-12 md:grid-cols-2">
        {blocks.map(({ heading, text, link, linkText, ...picture }) => (
          <section key={heading} className="grid grid-cols-1 content-start items-center gap-6 xl:grid-cols-[5fr_6fr]">
            <RoomPicture {...picture} sizes="(min-width: 80rem) 17rem, (min-width: 48rem) 45vw, 90vw" />
            <div>
              <h2 className="text-h3">{heading}</h2>
              <p className="mt-3 text-soft">{text}</p>
              <Onward to={link}>{linkText}</Onward>
            </div>
          </section>
        ))}
      </div>
    </div>
  );
}

export function FindUs({ heading, text }: Passage): ReactNode {
  const { clinic, words } = useLayout();
  return (
    <section className="wrap my-section grid grid-cols-1 items-center gap-x-16 gap-y-8 lg:grid-cols-[2fr_3fr]">
      <div className="grid justify-items-start">
        <h2>{heading}</h2>
        <p className="my-4 text-lead text-soft">{text}</p>
        <CallLink />
        <WhatsappLink>{words.actions.askOnWhatsapp}</WhatsappLink>
        <Link to={paths.contact} className="button mt-5">
          {words.actions.contactUs}
        </Link>
      </div>
      <MapOnRequest places={clinic.branches} />
    </section>
  );
}
