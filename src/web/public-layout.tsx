import type { ReactNode } from "react";
import { Consent } from "./features/analytics/consent";
import { Shell } from "./features/shell/shell";
import { useLayout } from "./ui/frame";

export function PublicLayout({ children }: { children: ReactNode }): ReactNode {
  const { analyticsId } = useLayout();
  return <Shell inFooter={analyticsId && <Consent measurementId={analyticsId} />}>{children}</Shell>;
}
