import type { ReactNode } from "react";
import type { Pages } from "~/content/site";
import { dateParts } from "~/domain/time";
import { useLayout } from "~/ui/layout";
import { PageHead } from "~/ui/sections/headings";

export default function LegalPage({ title, updated, summary, body }: Omit<Pages["privacy"], "description">): ReactNode {
  const { words, format } = useLayout();
  const { month, year } = dateParts(updated);
  return (
    <>
      <PageHead heading={title} intro={words.legal.lastUpdated(format.names.months[month - 1] ?? "", year)} />
      <div className="wrap mt-10 mb-section grid grid-cols-1 items-start gap-x-16 gap-y-10 lg:mt-16 lg:grid-cols-[2fr_1fr]">
        {summary.length > 0 && (
          <section className="on-first-screen rounded-card bg-mint p-6 pb-3 lg:sticky lg:top-24 lg:order-last">
            <h2 className="text-h3">{words.legal.inShort}</h2>
            <ul className="mt-1 divide-y divide-ink/15 *:py-3">
              {summary.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </section>
        )}
        <div className="prose" dangerouslySetInnerHTML={{ __html: body }} />
      </div>
    </>
  );
}
