// Keeps an open page up to date. React redraws around the fields, so nothing being typed is lost.
import { useEffect, useRef, useState } from "react";

const EVERY_MS = 10_000;
export const PATIENCE_MS = 20_000;

export type Connection = "live" | "offline" | "signed-out";

async function fetchJson<Data>(address: string): Promise<Data | "offline" | "signed-out"> {
  try {
    const patience = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(address, { headers: { accept: "application/json" }, signal: patience });
    if (response.status === 401) return "signed-out";
    return response.ok ? await response.json() : "offline";
  } catch {
    return "offline";
  }
}

/** The latest answer from `address`: asked every few seconds, on coming back to the tab, and when it changes. */
export function useLive<Data extends object>(
  address: string | null,
  served: Data,
  everyMs: number = EVERY_MS,
): [Data, Connection] {
  const asked = useRef(address);
  const [data, setData] = useState(served);
  const [connection, setConnection] = useState<Connection>("live");

  useEffect(() => {
    if (!address) return;
    let current = true;
    const refresh = async (): Promise<void> => {
      const answer = await fetchJson<Data>(address);
      if (!current) return;
      setConnection(typeof answer === "string" ? answer : "live");
      if (typeof answer !== "string") setData(answer);
    };
    if (address !== asked.current) void refresh();
    asked.current = address;
    const timer = setInterval(refresh, everyMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      current = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [address, everyMs]);

  return [data, connection];
}
