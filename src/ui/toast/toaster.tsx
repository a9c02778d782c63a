import { type ComponentType, type ReactNode, useEffect, useState } from "react";

/** Put this on a page that shows toasts. Its library loads after the page, yet before the connection can drop. */
export function Toaster(): ReactNode {
  const [List, setList] = useState<ComponentType | null>(null);
  useEffect(() => {
    // Every toast has a lasting message beside it, so a failed download loses nothing.
    import("./toast-list").then(({ ToastList }) => setList(() => ToastList), reportError);
  }, []);
  return List && <List />;
}
