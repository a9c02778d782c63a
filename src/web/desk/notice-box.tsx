import type { ReactNode } from "react";
import { WhatsappLink } from "~/web/ui/whatsapp-link";
import { type Notice, useDesk } from "./model";
import { Refusal } from "./parts";
import { requestPath } from "./paths";

export function NoticeBox({ notice: { text, unsaved, detail, requestId, whatsapp } }: { notice: Notice }): ReactNode {
  const { path } = useDesk();
  if (unsaved) return <Refusal text={text} />;
  return (
    <div className="on-dark mb-5 flex flex-wrap items-center gap-x-6 rounded-field bg-leaf px-5 py-2 text-label print:hidden">
      <p role="status" className="wrap-anywhere mr-auto py-1.5">
        <b className="font-semibold">{text}</b> {detail}
      </p>
      {whatsapp && <WhatsappLink href={whatsapp}>Send on WhatsApp</WhatsappLink>}
      {requestId && requestPath(requestId) !== path && (
        <a href={requestPath(requestId)} className="link tap">
          Open
        </a>
      )}
    </div>
  );
}
