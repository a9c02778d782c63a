import { type ReactNode, useEffect, useMemo } from "react";
import { paths } from "~/domain/paths";
import { cameByRedirect } from "~/ui/arrival";
import { useHydrated } from "~/ui/browser-state";
import { CallLink } from "~/ui/contact-links";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { OrangeSlice } from "~/ui/orange-motifs";
import { PageHead } from "~/ui/sections/headings";
import type { Receipt } from "./receipt";
import { ReceiptCard } from "./receipt-card";
import { BOOKING, keepAsSent, kept } from "./tab-storage";

function NextSteps({ heading }: { heading: string }): ReactNode {
  const { steps } = useLayout().words.thankYou;
  return (
    <>
      <h2 className="mb-5 text-h3">{heading}</h2>
      <ol>
        {steps.map((step, index) => (
          <li key={step} className="flex items-center gap-4 border-line border-t py-4">
            <OrangeSlice step={index + 1} of={steps.length} className="size-11" />
            {step}
          </li>
        ))}
      </ol>
    </>
  );
}

/** The server sends the receipts of all this browser's tabs, newest first, as they stand now. An export sends none. */
function ownReceipt(receipts: Receipt[], shared: boolean): Receipt | undefined {
  const own = kept("receipt");
  if (shared) return own ?? undefined;
  return own && !cameByRedirect() ? receipts.find(({ id }) => id === own.id) : receipts[0];
}

export default function ThankYouPage({ receipts }: { receipts: Receipt[] }): ReactNode {
  const { words, shared } = useLayout();
  const { thankYou } = words;
  const hydrated = useHydrated();
  const receipt = useMemo(() => (hydrated ? ownReceipt(receipts, shared) : receipts[0]), [shared, hydrated, receipts]);
  const isWaiting = receipt?.isWaiting ?? false;
  const isMissing = !receipt && (hydrated || !shared);

  useEffect(() => {
    // A form that was sent before its scripts came could not note that itself.
    if (receipts[0] && cameByRedirect()) keepAsSent(BOOKING, receipts[0]);
  }, [receipts]);

  return (
    <>
      {isWaiting ? (
        <PageHead heading={thankYou.heading} intro={thankYou.intro} />
      ) : (
        <PageHead heading={thankYou.neutralHeading} intro={isMissing ? thankYou.noReceipt : undefined} />
      )}
      <div className="wrap grid grid-cols-1 items-start gap-12 pt-8 pb-section lg:grid-cols-2 lg:gap-20 lg:pt-14">
        {receipt && <ReceiptCard receipt={receipt} />}
        <div>
          {(isWaiting || !receipt) && <NextSteps heading={receipt ? thankYou.next : thankYou.afterSending} />}
          <CallLink />
          <div className="mt-5 flex gap-3 max-sm:flex-col">
            <Link to={paths.quickForm} className="button button-book">
              {thankYou.back}
            </Link>
            <Link to={paths.home} className="button">
              {thankYou.home}
            </Link>
          </div>
        </div>
      </div>
    </>
  );
}
