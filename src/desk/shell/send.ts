// Posts the desk's forms by script. A browser's own post would replace the page with an error when the network is cut.
import { useEffect, useState } from "react";
import { deskPaths } from "~/desk/paths";
import type { FieldValues } from "~/domain/field-values";
import { valuesOf } from "~/domain/field-values";
import { PATIENCE_MS } from "./live";
import { actionOf, bodyOf, isChangeForm } from "./unsaved-input";

/** Null when the site did not answer, or a proxy answered for it. */
export async function post(address: string, values: FieldValues): Promise<Response | null> {
  const options = { method: "POST", body: bodyOf(values), signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(address, options).catch(() => null);
  return response && response.status < 500 ? response : null;
}

export function endsAtSignIn(response: Response | null): boolean {
  return response !== null && new URL(response.url).pathname === deskPaths.signIn;
}

/** Returns whether the last post went unanswered. Its form is untouched, so a retry sends the same values. */
export function useSending(): boolean {
  const [unanswered, setUnanswered] = useState(false);

  useEffect(() => {
    let state: "idle" | "waiting" | "resubmitting" = "idle";
    const send = async (event: SubmitEvent): Promise<void> => {
      const form = event.target as HTMLFormElement;
      if (event.defaultPrevented || !isChangeForm(form) || state === "resubmitting") return;
      event.preventDefault();
      if (state === "waiting") return;
      state = "waiting";
      setUnanswered(false);
      const response = await post(actionOf(form), valuesOf(new FormData(form, event.submitter)));
      setUnanswered(!response);
      if (response) form.dataset.sent = "yes";
      if (response?.redirected) location.assign(response.url);
      else if (response) {
        // A refusal changed nothing, and the browser shows its page only for a post of its own.
        state = "resubmitting";
        form.requestSubmit(event.submitter?.isConnected ? event.submitter : null);
      }
      state = "idle";
    };
    document.addEventListener("submit", send);
    return () => document.removeEventListener("submit", send);
  }, []);

  return unanswered;
}
