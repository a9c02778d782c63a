import type { ReactNode } from "react";
import { AskLink } from "~/ui/contact-links";
import { useLayout } from "~/ui/layout";

export interface Faq {
  question: string;
  answer: string;
}

/** A whole section. The shared name makes the browser keep one answer open at a time. */
export function Faqs({ faqs }: { faqs: Faq[] }): ReactNode {
  const { parts } = useLayout().words;
  if (faqs.length === 0) return null;
  return (
    <section className="wrap my-section grid grid-cols-1 gap-x-16 gap-y-6 lg:grid-cols-[2fr_3fr]">
      <div>
        <h2 className="lg:max-w-xs">{parts.questions}</h2>
        <p className="mt-4 text-lead text-soft">{parts.somethingElse}</p>
        <AskLink />
      </div>
      <div className="border-line border-t">
        {faqs.map(({ question, answer }) => (
          <details key={question} name="faq" className="faq">
            <summary>
              <h3>{question}</h3>
            </summary>
            <p>{answer}</p>
          </details>
        ))}
      </div>
    </section>
  );
}
