import { CheckmarkCircle02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { WhatsappLink } from "~/ui/contact-links";
import { Facts } from "~/ui/facts";
import { focusOnArrival } from "~/ui/focus";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import type { Receipt } from "./receipt";

interface Props {
  receipt: Receipt;
  /** True where it takes the form's place. */
  takesFocus?: boolean;
  children?: ReactNode;
}

export function ReceiptCard({ receipt, takesFocus, children }: Props): ReactNode {
  const words = useLayout().words.receipt;
  return (
    <section aria-labelledby="receipt" className="rounded-card border border-transparent bg-mint p-5 sm:p-8">
      <h2 id="receipt" ref={takesFocus ? focusOnArrival : undefined} tabIndex={-1} className="text-h3">
        {receipt.isWaiting && <Icon of={CheckmarkCircle02Icon} className="mb-3 size-10 text-leaf" />}
        {receipt.heading}
      </h2>
      <p className="mt-2 mb-5">{receipt.text}</p>
      <Facts lines={receipt.lines} />
      {receipt.emailWarning && (
        <p className="wrap-anywhere mt-3 font-semibold text-label text-oxide">{receipt.emailWarning}</p>
      )}
      <div className="mt-4 flex gap-3 max-sm:flex-col sm:flex-wrap">
        {receipt.privatePath && (
          <a href={receipt.privatePath} className="button button-ink">
            {words.privateLink}
          </a>
        )}
        {receipt.whatsapp.map(({ label, href }) => (
          <WhatsappLink key={label} href={href} className="button">
            {label}
          </WhatsappLink>
        ))}
      </div>
      {children}
    </section>
  );
}
