import { useRef, useState } from "react";
import { useDesk } from "~/desk/model";
import { signInPath } from "~/desk/paths";
import type { Reply } from "./model";

/** Long enough to check a large site, or to convert a large photo, on a small server. */
const PATIENCE_MS = 60_000;

export type Fields = Record<string, string | string[] | Blob>;
export type Failure = "offline" | "signed-out" | "too-large" | "refused";

const FAILURES: Record<Failure, string> = {
  offline:
    "The site did not answer, so this may not have been saved. Nothing is lost: check the connection and try again.",
  "signed-out": "You have been signed out. Sign in, and what you typed comes back.",
  "too-large": "This is too long to save. A page may hold 1 MB of text.",
  refused: "The site did not take this. Reload the page: what you typed comes back.",
};

export async function postFields<Data extends object>(address: string, fields: Fields): Promise<Data | Failure> {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) for (const one of [value].flat()) body.append(name, one);
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(address, { method: "POST", body, headers: { accept: "application/json" }, signal });
    if (response.ok) return await response.json();
    if (response.status >= 500) return "offline";
    return response.status === 401 ? "signed-out" : response.status === 413 ? "too-large" : "refused";
  } catch {
    return "offline";
  }
}

export interface Posting<Props> {
  isBusy: boolean;
  /** The answer to the last post. */
  reply: Reply<Props> | null;
  /** Resolves to whether the site answered. */
  send(fields: Fields, address?: string): Promise<boolean>;
  /** Sends the last post again, having seen its warning. */
  goAhead(): void;
  forget(): void;
}

/** Posts to the open page, one post at a time. */
export function usePost<Props>(
  onDone: (reply: Extract<Reply<Props>, { kind: "done" }>, sent: Fields) => void,
): Posting<Props> {
  const { here } = useDesk().desk;
  const [isBusy, setBusy] = useState(false);
  const [reply, setReply] = useState<Reply<Props> | null>(null);
  const last = useRef<{ fields: Fields; isAnswered: boolean }>({ fields: {}, isAnswered: true });

  async function send(fields: Fields, address: string = location.pathname): Promise<boolean> {
    if (!last.current.isAnswered) return true;
    last.current = { fields, isAnswered: false };
    setBusy(true);
    const answer = await postFields<Reply<Props>>(address, fields);
    last.current.isAnswered = true;
    setBusy(false);
    if (typeof answer === "string") {
      setReply({ kind: "refused", problems: [{ message: FAILURES[answer], path: null, language: "en" }] });
      if (answer === "signed-out") location.assign(signInPath(here));
      return false;
    }
    setReply(answer);
    if (answer.kind === "done") onDone(answer, fields);
    return true;
  }

  return {
    isBusy,
    reply,
    send,
    goAhead: () => void send({ ...last.current.fields, token: reply?.kind === "warned" ? reply.token : "" }),
    forget: () => setReply(null),
  };
}
