import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { useToasts } from "./toast";

/**
 * Put this on a page that shows toasts. Its library is 16 kB, so it loads only once a control has had the focus,
 * which is still well before a form is sent and the connection can drop.
 */
export function Toaster(): ReactNode {
  const [List, setList] = useState<ComponentType | null>(null);
  const hasToasts = useToasts().length > 0;
  useEffect(() => {
    // Every toast has a lasting message beside it, so a failed download loses nothing.
    const load = (): void => void import("./toast-list").then(({ ToastList }) => setList(() => ToastList), reportError);
    if (hasToasts || document.activeElement !== document.body) load();
    else addEventListener("focusin", load, { once: true });
    return () => removeEventListener("focusin", load);
  }, [hasToasts]);
  return List && <List />;
}
