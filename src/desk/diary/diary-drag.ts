// Dragging a visit, or its lower edge. A finger must rest on it first, so that a swipe only ever scrolls.
import { type PointerEvent as ReactPointerEvent, type RefObject, useEffect, useRef } from "react";
import { END_OF_DAY } from "~/domain/time";
import { offsetOf, type Scale, timeAt } from "./diary-layout";
import { type Column, type DiaryVisit, positionIn, type Selection } from "./diary-model";

const HOLD_MS = 450;
const SLACK_PX = 8;
/** This near an edge, a drag scrolls. The column heads and the phone's menu cover the top and the bottom. */
const EDGE_PX = { side: 28, end: 90 };
const SCROLL_PX = 9;

interface Options {
  scroller: RefObject<HTMLElement | null>;
  columns: Column[];
  scale: Scale;
  /** Null once it ends. */
  onDrag(dragged: Selection | null): void;
  onDrop(dropped: Selection): void;
}

export type StartDrag = (event: ReactPointerEvent, column: Column, visit: DiaryVisit) => void;

function prevent(event: Event): void {
  if (event.cancelable) event.preventDefault();
}

function speedAt(point: number, low: number, high: number): number {
  return point < low ? -SCROLL_PX : point > high ? SCROLL_PX : 0;
}

export function useDrag(options: Options): StartDrag {
  const latest = useRef(options);
  const isDragging = useRef(false);
  const cancel = useRef<(() => void) | null>(null);
  useEffect(() => {
    latest.current = options;
  });
  // A browser lets a touch be kept from scrolling only by a listener that was there before it began.
  useEffect(() => {
    const element = options.scroller.current;
    const holdStill = (event: Event): void => void (isDragging.current && prevent(event));
    element?.addEventListener("touchmove", holdStill, { passive: false });
    return () => {
      element?.removeEventListener("touchmove", holdStill);
      cancel.current?.();
    };
  }, [options.scroller]);

  return (down, column, visit) => {
    const scroller = options.scroller.current;
    // A second finger is a pinch.
    cancel.current?.();
    if (!scroller || !down.isPrimary || down.button !== 0) return;
    const mode = (down.target as Element).closest("[data-resize]") ? "length" : "move";
    const mustHold = down.pointerType !== "mouse";
    const start = { x: down.clientX, y: down.clientY };
    const boxes = (): DOMRect[] =>
      [...scroller.querySelectorAll("[data-column]")].map((one) => one.getBoundingClientRect());
    const edge = mode === "move" ? visit.from : visit.to;
    const grabbedAt = start.y - (boxes()[0]?.top ?? 0) - offsetOf(options.scale, edge);
    let point = start;
    let hasMoved = false;
    let dragged: Selection = { visit, column, mode, position: positionIn(column, visit) };
    let frame = 0;

    const follow = (): void => {
      const { columns, scale, onDrag } = latest.current;
      const all = boxes();
      const exact = timeAt(scale, point.y - (all[0]?.top ?? 0) - grabbedAt);
      // A visit that is off the steps keeps its time when dragged straight across.
      const time = Math.abs(exact - edge) < scale.step / 3 ? edge : Math.round(exact / scale.step) * scale.step;
      const under = columns[all.findIndex(({ right }) => point.x < right)] ?? columns.at(-1) ?? column;
      const from = Math.min(time, END_OF_DAY - scale.step);
      const position =
        mode === "move"
          ? positionIn(under, { from, to: from + visit.to - visit.from })
          : positionIn(column, { from: visit.from, to: time > visit.from ? time : visit.from + scale.step });
      if (JSON.stringify(position) === JSON.stringify(dragged.position)) return;
      dragged = { ...dragged, position };
      onDrag(dragged);
    };
    const tick = (): void => {
      if (hasMoved) {
        const { left, right } = scroller.getBoundingClientRect();
        const top = speedAt(point.y, EDGE_PX.end, innerHeight - EDGE_PX.end);
        scrollBy({ top, behavior: "instant" });
        if (mode === "move") scroller.scrollLeft += speedAt(point.x, left + 2 * EDGE_PX.side, right - EDGE_PX.side);
        follow();
      }
      frame = requestAnimationFrame(tick);
    };
    const begin = (): void => {
      isDragging.current = true;
      latest.current.onDrag(dragged);
      tick();
    };
    const timer = mustHold ? setTimeout(begin, HOLD_MS) : undefined;
    const listening = new AbortController();
    const stop = (): void => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
      listening.abort();
      if (isDragging.current) latest.current.onDrag(null);
      isDragging.current = false;
      cancel.current = null;
    };
    const move = ({ clientX: x, clientY: y }: PointerEvent): void => {
      point = { x, y };
      hasMoved ||= Math.hypot(x - start.x, y - start.y) > SLACK_PX;
      if (!hasMoved || isDragging.current) return;
      if (mustHold) stop();
      else begin();
    };
    const drop = (): void => {
      const wasDragging = isDragging.current;
      if (wasDragging && hasMoved) follow();
      stop();
      if (!wasDragging) return;
      // The click that ends a drag would open the visit afresh.
      addEventListener("click", prevent, { capture: true, once: true, signal: AbortSignal.timeout(0) });
      const isSame = JSON.stringify(dragged.position) === JSON.stringify(positionIn(column, visit));
      if (!isSame) latest.current.onDrop(dragged);
      else if (!hasMoved) latest.current.onDrop({ ...dragged, mode: "summary" });
    };

    cancel.current = stop;
    const { signal } = listening;
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", stop, { signal });
    addEventListener("contextmenu", prevent, { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && stop(), { signal });
    // Without this, lifting a finger that never moved would also tap whatever the panel puts under it.
    const ignoreTap = (): void =>
      addEventListener("touchend", prevent, { once: true, passive: false, signal: AbortSignal.timeout(HOLD_MS) });
    addEventListener("pointerup", () => mustHold && isDragging.current && ignoreTap(), { signal, capture: true });
  };
}
