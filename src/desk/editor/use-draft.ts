// What has been typed and not saved. It is kept on the device, so it outlasts a reload, a sign-in and a closed tab.
import { useEffect, useRef, useState } from "react";
import { useDesk } from "~/desk/model";
import type { FormValue } from "~/domain/form-values";

export interface Draft {
  /** What the typing started from. The server saves only the difference. */
  before: FormValue;
  values: FormValue;
  /** Focal points that were moved, by each photo's name. */
  focus: Record<string, string>;
}

export interface DraftState extends Draft {
  isChanged: boolean;
  wasRestored: boolean;
  /** Goes up whenever the values are replaced from outside, for controls that keep their own copy. */
  version: number;
  update(change: (draft: Draft) => Partial<Draft>): void;
  /** Drops the draft, and starts again from these values. */
  reset(saved: FormValue): void;
}

/**
 * The tab's own storage comes first, as another tab may be on the same screen. A browser may refuse storage, or have
 * none left: the open page still holds the typing.
 */
function inStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return [sessionStorage, localStorage].map(use).find((result) => result !== null) ?? null;
  } catch {
    return null;
  }
}

export function useDraft(served: FormValue, startsWith: FormValue = served): DraftState {
  const { desk, path } = useDesk();
  const key = `draft ${desk.who} ${path}`;
  const fresh = { focus: {}, isChanged: false, wasRestored: false };
  const [state, setState] = useState({ ...fresh, before: served, values: startsWith, version: 0 });
  const written = useRef<string | null>(null);

  useEffect(() => {
    written.current = inStorage((storage) => storage.getItem(key));
    const kept: Draft | null = JSON.parse(written.current ?? "null");
    if (kept) setState({ ...kept, isChanged: true, wasRestored: true, version: 1 });
  }, [key]);

  const { before, values, focus, isChanged } = state;
  useEffect(() => {
    if (!isChanged) return;
    const text = JSON.stringify({ before, values, focus });
    written.current = text;
    inStorage((storage) => storage.setItem(key, text));
  }, [key, before, values, focus, isChanged]);

  return {
    ...state,
    update: (change) => setState((now) => ({ ...now, ...change(now), isChanged: true })),
    reset(saved): void {
      // Another tab may have kept its own typing there since.
      inStorage((storage) => storage.getItem(key) === written.current && storage.removeItem(key));
      setState(({ version }) => ({ ...fresh, before: saved, values: saved, version: version + 1 }));
    },
  };
}
