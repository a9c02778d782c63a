// Takes patients' details off an open page once its sign-in may have ended. Locking too often does no harm:
// the sign-in page sends whoever is still signed in straight back.
import { useCallback, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useDesk } from "~/desk/model";
import { deskPaths, signInPath } from "~/desk/paths";
import type { FieldValues } from "~/domain/field-values";
import { withQuery } from "~/domain/paths";
import { DATA_ID } from "~/ui/app";
import { endsAtSignIn, post } from "./send";
import { unsavedTyping } from "./unsaved-input";

const CHANNEL = "signed-out";
const CHECK_MS = 1000;
const RETRY_MS = 3000;

export interface Lock {
  /** The person asked to sign out, and the server has not heard yet. */
  signsOut: boolean;
  typed: FieldValues | null;
}

export function lockOtherTabs(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Hands the typing to the server, which shows it only to staff. Returns where to go, or null without a connection. */
async function handOver({ signsOut, typed }: Lock, here: string): Promise<string | null> {
  if (signsOut && !endsAtSignIn(await post(deskPaths.signOut, {}))) return null;
  const response = await post(withQuery(deskPaths.draft, { page: location.pathname }), typed ?? {});
  if (!response) return null;
  const draft = response.headers.get("location");
  return signInPath(draft ?? (signsOut ? null : here));
}

/** While there is a lock, the layout must draw nothing of the page. */
export function useLock(isSignedOut: boolean): [Lock | null, (signsOut: boolean) => void] {
  const { who, here, signInLasts, unsaved } = useDesk().desk;
  const [lock, setLock] = useState<Lock | null>(null);
  const lockPage = useCallback(
    (signsOut: boolean): void => {
      const typed = unsavedTyping(unsaved);
      document.getElementById(DATA_ID)?.remove();
      setLock((earlier) => earlier ?? { signsOut, typed });
    },
    [unsaved],
  );

  useEffect(() => {
    if (isSignedOut) lockPage(false);
  }, [isSignedOut, lockPage]);

  useEffect(() => {
    if (!who) return;
    const lockNow = (): void => flushSync(() => lockPage(false));
    const onShow = ({ persisted }: PageTransitionEvent): void => void (persisted && lockNow());
    // The clock is read again and again, because one long timer would stand still while the device sleeps.
    const endsAt = Date.now() + signInLasts;
    const timer = setInterval(() => Date.now() >= endsAt && lockNow(), CHECK_MS);
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = lockNow;
    addEventListener("pageshow", onShow);
    return () => {
      clearInterval(timer);
      channel.close();
      removeEventListener("pageshow", onShow);
    };
  }, [who, signInLasts, lockPage]);

  useEffect(() => {
    if (!lock) return;
    const leave = async (): Promise<void> => {
      const address = await handOver(lock, here);
      if (address) location.replace(address);
      else setTimeout(leave, RETRY_MS);
    };
    void leave();
  }, [lock, here]);

  return [lock, lockPage];
}
