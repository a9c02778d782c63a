import { ArrowDown01Icon } from "@hugeicons/core-free-icons";
import { type MouseEvent, type PointerEvent, type ReactNode, useRef } from "react";
import { paths } from "~/domain/paths";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { ServiceLinks, useMenuGroups } from "./service-links";
import { useDismissal } from "./use-dismissal";

const OPEN_DELAY = 200;
const CLOSE_DELAY = 150;
/** Coming back within this time reopens the menu at once. */
const SKIP_DELAY = 300;

export function MegaMenu(): ReactNode {
  const { words } = useLayout();
  const menu = useDismissal();
  const hover = useRef({ timer: 0, closedAt: Number.NEGATIVE_INFINITY, openedIt: false });

  const follow = ({ pointerType }: PointerEvent, open: boolean): void => {
    if (pointerType !== "mouse") return;
    const state = hover.current;
    const openDelay = performance.now() - state.closedAt < SKIP_DELAY ? 0 : OPEN_DELAY;
    clearTimeout(state.timer);
    state.timer = window.setTimeout(
      () => {
        if (!menu.current || menu.current.open === open) return;
        menu.current.open = open;
        state.openedIt = open;
        if (!open) state.closedAt = performance.now();
      },
      open ? openDelay : CLOSE_DELAY,
    );
  };

  // Someone who points and then clicks means "open", even if the pointing got there first.
  const keepOpen = (event: MouseEvent): void => {
    clearTimeout(hover.current.timer);
    if (hover.current.openedIt && menu.current?.open && event.detail > 0) event.preventDefault();
    hover.current.openedIt = false;
  };

  return (
    <details
      ref={menu}
      className="group"
      onPointerEnter={(event) => follow(event, true)}
      onPointerLeave={(event) => follow(event, false)}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control */}
      <summary onClick={keepOpen} className="tap h-header gap-1 px-3 -outline-offset-4">
        {words.shell.services}
        <Icon of={ArrowDown01Icon} className="group-open:rotate-180" />
      </summary>
      <div className="absolute inset-x-0 top-full max-h-[calc(100dvh-8rem)] overflow-y-auto rounded-card border border-transparent bg-white p-8 shadow-float">
        <div className="grid grid-cols-6 gap-6">
          {useMenuGroups().map(({ category, name, services }) => (
            <div key={category}>
              <p className="heading mb-2 border-line border-b pb-3 text-body">{name}</p>
              <ServiceLinks services={services} />
            </div>
          ))}
        </div>
        <Link to={paths.services} className="button absolute right-8 bottom-8">
          {words.shell.allServices}
        </Link>
      </div>
    </details>
  );
}
