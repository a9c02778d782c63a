import { Cancel01Icon } from "@hugeicons/core-free-icons";
import { type FocusEvent, type PointerEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { useHydrated } from "~/ui/browser-state";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { removeToast, type Toast, useToasts } from "./toast";

const HOTKEY = "F8";
/** A swipe this far to the right dismisses a toast. */
const SWIPE_PX = 50;

function ToastItem({ toast, onClose }: { toast: Toast; onClose(): void }): ReactNode {
  const { id, title, description, tone, duration } = toast;
  const { actions } = useLayout().words;
  const item = useRef<HTMLLIElement>(null);
  const [swipe, setSwipe] = useState<{ from: number; by: number } | null>(null);

  useEffect(() => {
    // It stays while someone reads it, or until she comes back to the tab. After a touch, :hover would never end.
    const beingRead = matchMedia("(hover: hover)").matches ? ":hover, :focus-within" : ":focus-within";
    const isInUse = (): boolean => document.hidden || item.current?.matches(beingRead) === true;
    const timer = setInterval(() => isInUse() || removeToast(id), duration);
    return () => clearInterval(timer);
  }, [id, duration]);

  function follow({ clientX, currentTarget, pointerId }: PointerEvent): void {
    if (!swipe) return;
    const by = Math.max(0, clientX - swipe.from);
    // Captured any sooner, a tap would never reach the button.
    if (by > 10) currentTarget.setPointerCapture(pointerId);
    setSwipe({ ...swipe, by });
  }

  return (
    <li
      ref={item}
      data-tone={tone}
      style={{ transform: `translateX(${swipe?.by ?? 0}px)` }}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
      onPointerDown={({ clientX }) => setSwipe({ from: clientX, by: 0 })}
      onPointerMove={follow}
      onPointerUp={() => (swipe && swipe.by > SWIPE_PX ? onClose() : setSwipe(null))}
      onPointerLeave={() => setSwipe(null)}
      className={`on-dark flex animate-[slide-in_180ms] touch-pan-y select-none items-start rounded-field border border-transparent py-1 pl-4 shadow-float ${tone === "bad" ? "bg-error" : "bg-leaf"}`}
    >
      <div id={`toast-${id}`} className="grow py-2.5 text-label">
        <p className="font-semibold">{title}</p>
        {description && <p>{description}</p>}
      </div>
      <button
        type="button"
        aria-label={actions.close}
        aria-describedby={`toast-${id}`}
        onClick={onClose}
        className="tap px-3"
      >
        <Icon of={Cancel01Icon} />
      </button>
    </li>
  );
}

/** Put this on a page that shows toasts. Its list is there before any toast, or a screen reader would not read the first. */
export function Toaster(): ReactNode {
  const { actions } = useLayout().words;
  const list = useRef<HTMLOListElement>(null);
  const cameFrom = useRef<HTMLElement>(null);
  const toasts = useToasts();
  useEffect(() => {
    const focusNewest = ({ key }: KeyboardEvent): unknown =>
      key === HOTKEY && list.current?.querySelector("button")?.focus();
    addEventListener("keydown", focusNewest);
    return () => removeEventListener("keydown", focusNewest);
  }, []);

  function noteFocus({ relatedTarget }: FocusEvent<HTMLElement>): void {
    if (!list.current?.contains(relatedTarget)) cameFrom.current = relatedTarget as HTMLElement | null;
  }

  function close(id: number): void {
    if (list.current?.contains(document.activeElement)) cameFrom.current?.focus({ preventScroll: true });
    removeToast(id);
  }

  return (
    useHydrated() && (
      <ol
        ref={list}
        aria-live="polite"
        aria-label={toasts.length > 0 ? `${actions.notifications} (${HOTKEY})` : undefined}
        onFocus={noteFocus}
        className="pointer-events-none fixed top-3 right-3 z-50 flex w-[min(24rem,100%-1.5rem)] flex-col gap-2 *:pointer-events-auto print:hidden"
      >
        {toasts.map((toast) => (
          <ToastItem key={toast.id} toast={toast} onClose={() => close(toast.id)} />
        ))}
      </ol>
    )
  );
}
