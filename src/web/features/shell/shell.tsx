import type { ReactNode } from "react";
import { useFrame } from "~/web/ui/frame";
import { ClosureNotice } from "./closure-notice";
import { Footer } from "./footer";
import { Header } from "./header";
import { QuickContact } from "./quick-contact";

export function Shell({ children, inFooter }: { children: ReactNode; inFooter: ReactNode }): ReactNode {
  const { words } = useFrame();
  return (
    <>
      <a href="#content" className="button button-ink fixed top-2 left-2 z-50 not-focus:-translate-y-20 print:hidden">
        {words.shell.skipToContent}
      </a>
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
