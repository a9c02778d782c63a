import { type ReactNode, useEffect } from "react";
import { useChime } from "~/desk/alerts/chime";
import { AuthCard } from "~/desk/auth/parts";
import { tabTitle, useDesk } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { SkipLink } from "~/ui/link";
import { Logo } from "~/ui/logo";
import { useLive } from "./live";
import { type Lock, useLock } from "./lock";
import { Menu } from "./menu";
import { NoticeBox } from "./notice-box";
import { ValidationError, Warning } from "./parts";
import { useSending } from "./send";

const UNANSWERED =
  "The site did not answer, so this may not have been saved. What you typed is still here: check the connection and send it again.";

function LockedPage({ lock }: { lock: Lock }): ReactNode {
  return (
    <main className="wrap py-12">
      <AuthCard title={lock.signsOut ? "Signing out" : "Page locked"} intro="Patients' details are hidden.">
        <p role="status">
          Waiting for the site to answer. {lock.signsOut && "Until it does, you may still be signed in. "}
          {lock.typed && "Keep this tab open, and what you typed comes back when you sign in."}
        </p>
      </AuthCard>
    </main>
  );
}

export function DeskLayout({ children }: { children: ReactNode }): ReactNode {
  const { desk } = useDesk();
  const [{ waiting, chime }, connection] = useLive(desk.who && deskPaths.waiting, {
    waiting: desk.waiting,
    chime: desk.chime,
  });
  useChime(chime);
  const [lock, lockPage] = useLock(connection === "signed-out");
  const unanswered = useSending();
  useEffect(() => {
    document.title = tabTitle(desk.title, connection === "live" ? waiting : "!");
  }, [desk.title, waiting, connection]);

  if (lock) return <LockedPage lock={lock} />;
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
        <div className="sticky top-2 z-20 print:hidden">
          <ValidationError text={unanswered ? UNANSWERED : ""} />
        </div>
        {desk.notice && <NoticeBox notice={desk.notice} />}
        {children}
      </main>
      {desk.who && (
        <footer className="border-line border-t text-label max-lg:pb-20 print:hidden">
          <form
            method="post"
            action={deskPaths.signOut}
            onSubmit={(event) => {
              event.preventDefault();
              lockPage(true);
            }}
            className="wrap flex flex-wrap items-center gap-x-6 py-3"
          >
            <p className="mr-auto text-soft max-sm:w-full">
              Signed in as <b className="font-semibold text-ink">{desk.who}</b>
            </p>
            <a href={deskPaths.alerts} className="link tap">
              Alerts
            </a>
            {desk.isOwner && (
              <a href={deskPaths.figures} className="link tap">
                Figures
              </a>
            )}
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
