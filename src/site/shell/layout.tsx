import type { ReactNode } from "react";
import { Consent } from "~/site/analytics/consent";
import { KeepTyping } from "~/ui/keep-typing";
import { useLayout } from "~/ui/layout";
import { SkipLink } from "~/ui/link";
import { ClosureNotice } from "./closure-notice";
import { Footer } from "./footer";
import { Header } from "./header";
import { usePrefetch } from "./prefetch";
import { QuickContact } from "./quick-contact";

function Shell({ children, inFooter }: { children: ReactNode; inFooter: ReactNode }): ReactNode {
  return (
    <>
      <SkipLink />
      <Header />
      <main id="content" tabIndex={-1}>
        <ClosureNotice />
        {children}
      </main>
      <Footer>{inFooter}</Footer>
      <QuickContact />
    </>
  );
}

export function PublicLayout({ children }: { children: ReactNode }): ReactNode {
  const { analyticsId } = useLayout();
  usePrefetch();
  return (
    <KeepTyping>
      <Shell inFooter={analyticsId && <Consent measurementId={analyticsId} />}>{children}</Shell>
    </KeepTyping>
  );
}
