import {
  Camera01Icon,
  Clock01Icon,
  DentalToothIcon,
  Doctor01Icon,
  File01Icon,
  Location01Icon,
  News01Icon,
  PaintBoardIcon,
  StarIcon,
  Tag01Icon,
  TranslateIcon,
} from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { counted } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { Heading } from "~/desk/shell/parts";
import { Icon, type IconShape } from "~/ui/icon";
import type { Place } from "./model";
import { LinkRow } from "./parts";

const ICONS = {
  clinic: Clock01Icon,
  branches: Location01Icon,
  dentists: Doctor01Icon,
  treatments: DentalToothIcon,
  offers: Tag01Icon,
  photos: Camera01Icon,
  reviews: StarIcon,
  articles: News01Icon,
  pages: File01Icon,
  languages: TranslateIcon,
  look: PaintBoardIcon,
} satisfies Record<string, IconShape>;

type Tile = keyof typeof ICONS;

interface Props {
  places: Record<Tile, Place>;
  isFirstRun: boolean;
  beforeLaunch: number;
  claims: number;
}

function NextStep({ title, href, children }: Place & { children: ReactNode }): ReactNode {
  return (
    <div className="mb-5 flex flex-wrap items-center justify-between gap-x-6 gap-y-3 rounded-card bg-sun p-5">
      <p className="font-semibold">{children}</p>
      <a href={href} className="button button-small button-ink">
        {title}
      </a>
    </div>
  );
}

export default function SitePage({ places, isFirstRun, beforeLaunch, claims }: Props): ReactNode {
  return (
    <div className="mx-auto max-w-3xl">
      <Heading title="Your site" />
      {isFirstRun ? (
        <NextStep title="Make it yours" href={deskPaths.firstRun}>
          The site is still the sample.
        </NextStep>
      ) : (
        beforeLaunch > 0 && (
          <NextStep title="Launch review" href={deskPaths.launch}>
            {counted(beforeLaunch, "thing")} to do before launch.
          </NextStep>
        )
      )}
      <ul className="grid grid-cols-2 gap-2 sm:grid-cols-3">
        {(Object.keys(ICONS) as Tile[]).map((name) => (
          <li key={name}>
            <a
              href={places[name].href}
              className="flex h-full min-h-16 items-center gap-2.5 rounded-field border border-line bg-white p-3 font-semibold text-label leading-tight hover:border-leaf sm:min-h-20"
            >
              <span className="grid size-9 flex-none place-items-center rounded-full bg-mint text-leaf">
                <Icon of={ICONS[name]} />
              </span>
              {places[name].title}
            </a>
          </li>
        ))}
      </ul>
      <ul className="mt-7">
        <LinkRow title="Figures" href={deskPaths.figures} detail="Requests by week, treatment and page" />
        <LinkRow title="History" href={deskPaths.history} detail="Every change, with Undo" />
        <LinkRow
          title="Sample claims and launch"
          href={deskPaths.launch}
          tag={claims > 0 ? `${claims} waiting` : undefined}
        />
        <LinkRow title="Staff" href={deskPaths.staff} detail="Who can sign in" />
        <LinkRow title="Alerts" href={deskPaths.alerts} detail="A notice on your phone for each request" />
        <LinkRow title="Mail" href={deskPaths.mail} detail="E-mail to you and to patients" />
        <LinkRow title="Backup" href={deskPaths.backup} detail="A copy of everything, to keep" />
      </ul>
    </div>
  );
}
