import type { ReactNode } from "react";
import { CallLink } from "~/web/ui/call-link";
import { useLayout } from "~/web/ui/frame";
import { PageHead } from "~/web/ui/sections/page-head";
import { WhatsappLink } from "~/web/ui/whatsapp-link";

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
