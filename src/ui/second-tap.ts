import type { MouseEvent } from "react";

const WITHIN_MS = 700;
const WITHIN_PX = 40;

/** For a button that is replaced once pressed. The second half of a double tap would press whatever took its place. */
export function ignoreSecondTap({ nativeEvent: first }: MouseEvent): void {
  // A click by keyboard has no place.
  if (first.detail === 0) return;
  const ignore = (second: globalThis.MouseEvent): void => {
    const isNear = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < WITHIN_PX;
    const sendsAgain = second.target instanceof Element && second.target.closest("[type=submit]");
    if (sendsAgain || !isNear || second.timeStamp - first.timeStamp > WITHIN_MS) return;
    second.preventDefault();
    second.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true, once: true });
}
