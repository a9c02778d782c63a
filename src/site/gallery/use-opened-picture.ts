import { useCallback, useEffect, useRef, useState } from "react";

interface OpenedPicture {
  /** Null while the viewer is closed. */
  id: string | null;
  open(id: string, link: HTMLElement): void;
  close(): void;
}

function idInHistory(): string | null {
  return history.state?.picture ?? null;
}

/** The viewer fills the screen like a page, so it has an entry in the history and Back closes it. */
export function useOpenedPicture(): OpenedPicture {
  const [id, setId] = useState<string | null>(null);
  const opener = useRef<HTMLElement>(null);

  useEffect(() => {
    const follow = (): void => setId(idInHistory());
    follow();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  useEffect(() => {
    // A dialog returns the focus only if it closes itself, and Safari never focused the link that was clicked.
    if (id === null) opener.current?.focus();
  }, [id]);

  const open = useCallback((picture: string, link: HTMLElement): void => {
    opener.current = link;
    history.pushState({ picture }, "");
    setId(picture);
  }, []);

  return {
    id,
    open,
    close() {
      if (idInHistory() === null) setId(null);
      else history.back();
    },
  };
}
