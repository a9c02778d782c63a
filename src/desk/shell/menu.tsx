import {
  Add01Icon,
  Calendar03Icon,
  CallOutgoing01Icon,
  InboxIcon,
  Notification01Icon,
  PencilEdit02Icon,
} from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { useDesk } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { Icon, type IconShape } from "~/ui/icon";

const PLACES: [string, string, IconShape][] = [
  [deskPaths.inbox, "Inbox", InboxIcon],
  [deskPaths.diary, "Diary", Calendar03Icon],
  [deskPaths.reminders, "Reminders", Notification01Icon],
  [deskPaths.calls, "Calls", CallOutgoing01Icon],
];
const SITE: (typeof PLACES)[number] = [deskPaths.site, "Site", PencilEdit02Icon];

const UNDER_DIARY: string[] = [deskPaths.day, deskPaths.leave, deskPaths.closures, deskPaths.calendars];

function isAt(href: string, path: string): boolean {
  if (href === deskPaths.diary && UNDER_DIARY.includes(path)) return true;
  return href === deskPaths.site ? path.startsWith(href) : href === path;
}

const ITEM =
  "relative flex min-h-13 flex-auto items-center justify-center rounded-field font-semibold text-[0.8125rem] max-lg:flex-col lg:min-h-11 lg:gap-2 lg:rounded-full lg:px-4 lg:text-label";

/** A bar under the thumb on a phone, and in the header on a wide screen. */
export function Menu({ waiting }: { waiting: string }): ReactNode {
  const { path, desk } = useDesk();
  const places = desk.isOwner ? [...PLACES, SITE] : PLACES;
  return (
    <nav
      aria-label="Front desk"
      className="flex flex-none gap-1 max-lg:fixed max-lg:inset-x-0 max-lg:bottom-0 max-lg:z-20 max-lg:bg-white max-lg:p-1.5 max-lg:shadow-float"
    >
      {places.map(([href, name, icon]) => (
        <a
          key={href}
          href={href}
          aria-current={isAt(href, path) ? "page" : undefined}
          className={`${ITEM} hover:underline max-lg:aria-[current]:bg-mint lg:aria-[current]:bg-paper`}
        >
          <Icon of={icon} />
          {name}
          {href === deskPaths.inbox && waiting && (
            <span className="min-w-5 rounded-full bg-oxide px-1.5 text-center text-[0.75rem] text-white leading-5 max-lg:absolute max-lg:top-0.5 max-lg:left-1/2 max-lg:ml-1.5">
              {waiting}
              <span className="sr-only"> waiting</span>
            </span>
          )}
        </a>
      ))}
      <a href={deskPaths.newBooking} className={`${ITEM} button-book max-lg:px-2 lg:ml-3`}>
        <Icon of={Add01Icon} />
        <span>
          New<span className="max-lg:sr-only"> booking</span>
        </span>
      </a>
    </nav>
  );
}
