import type { ReactNode } from "react";
import { SkipLink } from "~/web/ui/skip-link";
import { ClosureNotice } from "./closure-notice";
import { Footer } from "./footer";
import { Header } from "./header";
import { QuickContact } from "./quick-contact";

export function Shell({ children, inFooter }: { children: ReactNode; inFooter: ReactNode }): ReactNode {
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
