import { type ReactNode, useState } from "react";
import { counted } from "~/desk/model";
import { Disclosure } from "~/ui/disclosure";
import type { Place } from "./model";
import { BottomBar, Outcome } from "./outcome";
import { OwnerScreen } from "./parts";
import { Preview } from "./preview";
import { type Fields, usePost } from "./use-post";

interface ClaimToReview {
  id: string;
  says: string;
  /** With no words, the claim is the whole page or a picture. */
  places: (Place & { words: string })[];
}

export interface LaunchProps {
  blockers: { message: string; places: Place[] }[];
  confirmations: { name: string; what: string; isGiven: boolean }[];
  claims: ClaimToReview[];
  decided: { id: string; says: string; isKept: boolean }[];
}

type Send = (fields: Fields) => void;

function Claim({ claim: { id, says, places }, send }: { claim: ClaimToReview; send: Send }): ReactNode {
  return (
    <li className="wrap-anywhere border-line border-t py-4">
      <h3 className="font-sans text-body tracking-normal">{says}</h3>
      <ul className="mt-2 border-sun border-l-4 pl-3 text-small">
        {places.map(({ title, href, words }, index) => (
          <li key={href}>
            {words && <q className="line-clamp-3 text-soft">{words}</q>}
            <button
              type="button"
              onClick={() => send({ intent: "preview", id, place: String(index) })}
              className="link tap text-left"
            >
              See it in place: {title}
            </button>
          </li>
        ))}
      </ul>
      <div className="mt-2 grid max-w-sm grid-cols-3 gap-2">
        <button
          type="button"
          aria-label={`Keep: ${says}`}
          onClick={() => send({ intent: "keep", id })}
          className="button button-small button-quiet px-0"
        >
          Keep
        </button>
        <a href={places[0]?.href} aria-label={`Change: ${says}`} className="button button-small button-quiet px-0">
          Change
        </a>
        <button
          type="button"
          aria-label={`Remove: ${says}`}
          onClick={() => send({ intent: "remove", id })}
          className="button button-small button-quiet px-0"
        >
          Remove
        </button>
      </div>
    </li>
  );
}

export default function LaunchPage(served: LaunchProps): ReactNode {
  const [{ blockers, confirmations, claims, decided }, setProps] = useState(served);
  const posting = usePost<LaunchProps>(({ props }) => props && setProps(props));
  const { reply, isBusy } = posting;
  const send: Send = (fields) => void posting.send(fields);
  const left = blockers.length + confirmations.filter(({ isGiven }) => !isGiven).length;

  return (
    <OwnerScreen title="Launch review">
      <div
        className={`mb-7 flex flex-wrap items-center justify-between gap-x-6 rounded-card px-5 py-3 ${left > 0 ? "bg-sun" : "on-dark bg-leaf"}`}
      >
        <p role="status" className="heading py-2 text-h4">
          {left > 0 ? `${counted(left, "thing")} to do before launch` : "Your site is ready to launch"}
        </p>
        <a href="/" className={`link tap ${left > 0 ? "text-ink" : ""}`}>
          See your site
        </a>
      </div>
      <fieldset disabled={isBusy} className="grid grid-cols-1 gap-8">
        {blockers.length > 0 && (
          <section>
            <h2 className="mb-2">To put right</h2>
            <ul>
              {blockers.map(({ message, places }, index) => (
                <li
                  key={index}
                  className="wrap-anywhere flex min-h-14 items-center justify-between gap-4 border-line border-t py-2 text-label"
                >
                  <span className="mr-auto">{message}</span>
                  {places.map(({ title, href }) => (
                    <a key={href} href={href} className="link tap max-w-[40%] flex-none text-right">
                      {title}
                    </a>
                  ))}
                </li>
              ))}
            </ul>
          </section>
        )}
        <section>
          <h2 className="mb-3">Only you can confirm</h2>
          <div className="grid grid-cols-1 gap-1.5">
            {confirmations.map(({ name, what, isGiven }) => (
              <label key={name} className="choice font-normal">
                <input
                  type="checkbox"
                  checked={isGiven}
                  onChange={() => send({ intent: isGiven ? "unconfirm" : "confirm", id: name })}
                />
                I confirm {what}
              </label>
            ))}
          </div>
        </section>
        {claims.length > 0 && (
          <section>
            <h2>The sample's claims ({claims.length})</h2>
            <p className="mt-1 mb-3 text-label text-soft">
              None of these is on your site, and none holds back the launch. Keep only what is true of you.
            </p>
            <ul>
              {claims.map((claim) => (
                <Claim key={claim.id} claim={claim} send={send} />
              ))}
            </ul>
            {claims.length > 1 && (
              <button
                type="button"
                onClick={() => send({ intent: "remove", id: claims.map(({ id }) => id) })}
                className="button button-small"
              >
                Remove all {claims.length}
              </button>
            )}
          </section>
        )}
        {decided.length > 0 && (
          <Disclosure title={`Claims that you have decided on (${decided.length})`}>
            <ul className="text-label">
              {decided.map(({ id, says, isKept }) => (
                <li key={id} className="flex items-center justify-between gap-4 py-1">
                  <span>
                    <b className="font-semibold">{isKept ? "Kept" : "Removed"}:</b> {says}
                  </span>
                  <button
                    type="button"
                    aria-label={`Reopen: ${says}`}
                    onClick={() => send({ intent: "undecided", id })}
                    className="link tap flex-none"
                  >
                    Reopen
                  </button>
                </li>
              ))}
            </ul>
          </Disclosure>
        )}
      </fieldset>
      <BottomBar>
        <Outcome posting={posting} />
      </BottomBar>
      {reply?.kind === "preview" && <Preview html={reply.html} find={reply.find ?? ""} onClose={posting.forget} />}
    </OwnerScreen>
  );
}
