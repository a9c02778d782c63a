import { type ReactNode, useEffect, useId, useRef } from "react";

interface Props {
  title: string;
  closeLabel: string;
  onClose(): void;
  /** A button at the far end of the title's line. */
  action?: ReactNode;
  children: ReactNode;
}

/** Fills the screen. Android's Back closes it, as it does any modal dialog. */
export function FullScreenDialog({ title, closeLabel, onClose, action, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      className="fixed inset-0 h-full max-h-none w-full max-w-none flex-col bg-paper text-ink open:flex"
    >
      <div className="on-dark flex flex-none items-center gap-3 bg-ink px-3 py-2">
        <button type="button" onClick={() => dialog.current?.close()} className="button button-small">
          {closeLabel}
        </button>
        <h2 id={titleId} className="mr-auto font-sans text-label tracking-normal">
          {title}
        </h2>
        {action}
      </div>
      {children}
    </dialog>
  );
}
