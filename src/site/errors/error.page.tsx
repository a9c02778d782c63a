import type { ReactNode } from "react";
import { CallLink, WhatsappLink } from "~/ui/contact-links";
import { useLayout } from "~/ui/layout";
import { PageHead } from "~/ui/sections/headings";

export default function ErrorPage({ text }: { text: string }): ReactNode {
  const { trouble, actions } = useLayout().words;
  return (
    <>
      <PageHead heading={trouble.title} intro={text} />
      <div className="wrap flex gap-3 pt-8 pb-section max-sm:flex-col">
        <CallLink className="button button-ink" />
        <WhatsappLink className="button">{actions.askOnWhatsapp}</WhatsappLink>
      </div>
    </>
  );
}
