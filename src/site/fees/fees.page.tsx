import type { ReactNode } from "react";
import { type FeeLine, FeeList } from "~/ui/fee-list";
import { useLayout } from "~/ui/layout";
import { BookOrContact } from "~/ui/sections/closing-band";
import { PageHead } from "~/ui/sections/headings";

export default function FeesPage({ lines, waysToPay }: { lines: FeeLine[]; waysToPay: string[] }): ReactNode {
  const { fees } = useLayout().words;
  return (
    <>
      <PageHead heading={fees.title} intro={fees.intro} />
      <div className="wrap mt-10 mb-section grid grid-cols-1 items-start gap-x-16 gap-y-10 lg:mt-16 lg:grid-cols-[2fr_1fr]">
        {lines.length > 0 && (
          <section>
            <h2 className="mb-5 text-h3">{fees.cost}</h2>
            <FeeList lines={lines} />
          </section>
        )}
        {waysToPay.length > 0 && (
          <section className="rounded-card bg-mint p-6 pb-3">
            <h2 className="text-h3">{fees.waysToPay}</h2>
            <ul className="mt-1 divide-y divide-ink/15 *:py-3">
              {waysToPay.map((way) => (
                <li key={way}>{way}</li>
              ))}
            </ul>
          </section>
        )}
      </div>
      <BookOrContact {...fees.closing} />
    </>
  );
}
