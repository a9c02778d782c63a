import { type ReactNode, useEffect } from "react";
import { withQuery } from "~/domain/paths";
import { Logo } from "~/web/ui/logo";
import { SkipLink } from "~/web/ui/skip-link";
import { useLive } from "./live";
import { Menu } from "./menu";
import { tabTitle, useDesk } from "./model";
import { NoticeBox } from "./notice-box";
import { Warning } from "./parts";
import { deskPaths } from "./paths";

export function DeskLayout({ children }: { children: ReactNode }): ReactNode {
  const { desk } = useDesk();
  const [{ waiting }, connection] = useLive(desk.who && deskPaths.waiting, { waiting: desk.waiting });
  useEffect(() => {
    document.title = tabTitle(desk.title, connection === "live" ? waiting : "!");
  }, [desk.title, waiting, connection]);

  return (
    <>
      <SkipLink />
      <header className="bg-plaster print:hidden">
        <div className="wrap flex min-h-14 items-center justify-between gap-x-6 lg:min-h-header">
          <a href={deskPaths.inbox} className="tap">
            <Logo />
          </a>
          {desk.who && <Menu waiting={waiting} />}
        </div>
      </header>
      <main
        id="content"
        tabIndex={-1}
        className="wrap min-h-[calc(100dvh-14.5rem)] lg:min-h-[calc(100dvh-9rem)] pt-5 pb-12 lg:pt-9 print:m-0 print:min-h-0 print:w-full print:p-0"
      >
        {connection === "offline" && (
          <Warning>No connection, so this page may be out of date. It keeps trying.</Warning>
        )}
        {connection === "signed-out" && (
          <Warning href={withQuery(deskPaths.signIn, { next: desk.here })} action="Sign in">
            You are signed out, so new requests do not show.
          </Warning>
        )}
        {desk.notice && <NoticeBox notice={desk.notice} />}
        {children}
      </main>
      {desk.who && (
        <footer className="border-line border-t text-label max-lg:pb-20 print:hidden">
          <form method="post" action={deskPaths.signOut} className="wrap flex flex-wrap items-center gap-x-6 py-3">
            <p className="mr-auto text-soft max-sm:w-full">
              Signed in as <b className="font-semibold text-ink">{desk.who}</b>
            </p>
            <a href="/" className="link tap">
              The website
            </a>
            <a href={deskPaths.password} className="link tap">
              Password
            </a>
            <button type="submit" className="link tap">
              Sign out
            </button>
          </form>
        </footer>
      )}
    </>
  );
}
