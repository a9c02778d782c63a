import type { ReactNode } from "react";
import { type DeliveryLine, useDesk } from "~/desk/model";
import { deskPaths, requestPath } from "~/desk/paths";
import { useLive } from "~/desk/shell/live";
import { EmptyState, Heading } from "~/desk/shell/parts";
import { DeliveryItem } from "./delivery-item";

interface Props {
  system: { message: string; fix: string }[];
  deliveries: { line: DeliveryLine; requestId: string; name: string }[];
  content: { file: string; line: number; message: string; fix: string }[];
}

export default function ProblemsPage(served: Props): ReactNode {
  const [{ system, deliveries, content }] = useLive(deskPaths.problems, served);
  const { isOwner } = useDesk().desk;
  return (
    <div className="max-w-3xl">
      <Heading title="Problems" />
      {system.length + deliveries.length + content.length === 0 && (
        <EmptyState title="All is well">No e-mail or backup has failed, and the site's content is in order.</EmptyState>
      )}
      {system.length > 0 && (
        <section className="mb-10">
          <h2>The server</h2>
          <p className="mt-1 mb-3 text-label text-soft">Pass these on today to whoever runs the site.</p>
          <ul className="wrap-anywhere text-label">
            {system.map(({ message, fix }) => (
              <li key={message} className="border-line border-t py-3">
                <p className="font-semibold">{message}</p>
                {fix}
              </li>
            ))}
          </ul>
        </section>
      )}
      {deliveries.length > 0 && (
        <section className="mb-10">
          <h2>E-mail not delivered</h2>
          <p className="mt-1 mb-3 text-label text-soft">
            The requests themselves are safe here. If a patient's mail fails, call or use WhatsApp.
          </p>
          {isOwner && (
            <a href={deskPaths.mail} className="link tap -mt-2 mb-1 text-label">
              Check the mail settings
            </a>
          )}
          <ul>
            {deliveries.map(({ line, requestId, name }) => (
              <DeliveryItem key={line.id} line={line}>
                <a href={requestPath(requestId)} className="link">
                  {name}
                </a>
              </DeliveryItem>
            ))}
          </ul>
          {deliveries.length > 1 && (
            <form method="post" action={deskPaths.problems} className="border-line border-t pt-4">
              <button type="submit" name="retry" value="all" className="button button-ink">
                Try all again
              </button>
            </form>
          )}
        </section>
      )}
      {content.length > 0 && (
        <section>
          <h2>The site's content</h2>
          <p className="mt-1 mb-3 text-label text-soft">
            The site still runs, but recent edits may not show. Pass these on to whoever edits it.
          </p>
          <ul className="wrap-anywhere text-label">
            {content.map(({ file, line, message, fix }) => (
              <li key={`${file}${line}${message}`} className="border-line border-t py-3">
                <p className="font-semibold">
                  {file}, line {line}
                </p>
                {message} {fix}
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
