import { type ReactNode, useEffect, useState } from "react";
import { paths } from "~/domain/paths";
import { CallLink } from "~/ui/contact-links";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { OrangeSlice } from "~/ui/orange-slice";
import { PageHead } from "~/ui/sections/headings";
import { RECEIPT_KEY, type Receipt } from "./receipt";
import { ReceiptCard } from "./receipt-card";

export default function ThankYouPage(props: { receipt: Receipt | null }): ReactNode {
  const { words, shared } = useLayout();
  const { thankYou } = words;
  const [receipt, setReceipt] = useState(props.receipt);

  useEffect(() => {
    try {
      if (shared) setReceipt(JSON.parse(sessionStorage.getItem(RECEIPT_KEY) ?? "null"));
    } catch {
      // Storage is blocked, so the page stands without the receipt.
    }
  }, [shared]);

  return (
    <>
      <PageHead heading={thankYou.heading} intro={thankYou.intro} />
      <div className="wrap grid grid-cols-1 items-start gap-12 pt-8 pb-section lg:grid-cols-2 lg:gap-20 lg:pt-14">
        {receipt && <ReceiptCard receipt={receipt} />}
        <div>
          <h2 className="mb-5 text-h3">{thankYou.next}</h2>
          <ol>
            {thankYou.steps.map((step, index) => (
              <li key={step} className="flex items-center gap-4 border-line border-t py-4">
                <OrangeSlice step={index + 1} of={thankYou.steps.length} className="size-11" />
                {step}
              </li>
            ))}
          </ol>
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
