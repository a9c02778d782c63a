import { type ReactNode, useState } from "react";
import { NextStepButtons } from "~/desk/calls/next-step";
import { ChangeForm } from "~/desk/cards/change-form";
import { type Notice, useDesk } from "~/desk/model";
import { deskPaths, requestPath } from "~/desk/paths";
import { withQuery } from "~/domain/paths";
import { WhatsappLink } from "~/ui/contact-links";
import { useLive } from "./live";
import { ValidationError } from "./parts";

const MAIL_CHECK_MS = 1000;

export function NoticeBox(served: { notice: Notice }): ReactNode {
  const { path } = useDesk();
  const [pending, setPending] = useState(served.notice.pending);
  const address = pending ? withQuery(deskPaths.notice, { done: served.notice.requestId }) : null;
  const [{ notice }] = useLive<{ notice: Notice | null }>(address, served, MAIL_CHECK_MS);
  if (pending && !notice?.pending) setPending(false);
  if (!notice) return null;
  const { text, unsaved, untold, detail, requestId, whatsapp, askNext, offersSitting } = notice;
  if (unsaved) return <ValidationError text={text} />;
  const isElsewhere = requestId && requestPath(requestId) !== path;
  return (
    <>
      <div
        className={`on-dark mb-5 flex flex-wrap items-center gap-x-6 rounded-field px-5 py-2 text-label print:hidden ${untold ? "bg-oxide" : "bg-leaf"}`}
      >
        <p role="status" className="wrap-anywhere mr-auto py-1.5">
          <b className="font-semibold">{text}</b> {detail}
        </p>
        {whatsapp && <WhatsappLink href={whatsapp}>Send on WhatsApp</WhatsappLink>}
        {offersSitting && (
          <a href={withQuery(deskPaths.newBooking, { after: requestId })} className="link tap">
            Book it now
          </a>
        )}
        {isElsewhere && (
          <a href={requestPath(requestId)} className="link tap">
            Open
          </a>
        )}
      </div>
      {askNext && isElsewhere && (
        <ChangeForm card={askNext} className="panel -mt-3 mb-5 print:hidden">
          <h2 className="mb-3">What is next?</h2>
          <NextStepButtons planned={askNext.planned} />
        </ChangeForm>
      )}
    </>
  );
}
