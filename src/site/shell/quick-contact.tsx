import { Calendar03Icon, FirstAidKitIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { FORM_AT, paths } from "~/domain/paths";
import { CallLink, WhatsappLink } from "~/ui/contact-links";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";

const BUTTON =
  "button min-h-12 flex-auto gap-1.5 px-2 max-sm:flex-col max-sm:gap-0 max-sm:rounded-field max-sm:px-1 max-sm:py-0 max-sm:text-small lg:size-14 lg:rounded-full lg:shadow-float";

/**
 * A bottom bar on phones, and floating buttons on wide screens. The bar would cover a form's fields.
 * Where they overlap the page they are one row, which fits in the room that the footer and scroll padding leave.
 */
export function QuickContact(): ReactNode {
  const { words, path } = useLayout();
  return (
    <nav
      aria-label={words.shell.quickContact}
      className={`fixed right-0 bottom-0 z-20 flex gap-1.5 max-lg:left-0 max-lg:bg-white max-lg:p-2.5 max-lg:shadow-float lg:right-5 lg:bottom-5 lg:gap-2 min-[90rem]:flex-col print:hidden ${path in FORM_AT ? "max-lg:hidden" : ""}`}
    >
      <Link to={paths.emergency} className={`${BUTTON} border-transparent bg-rose text-oxide lg:hidden`}>
        <Icon of={FirstAidKitIcon} />
        {words.shell.emergency}
      </Link>
      <CallLink className={`${BUTTON} border-transparent bg-mint lg:hidden`}>{words.actions.call}</CallLink>
      <WhatsappLink className={`${BUTTON} border-transparent bg-mint lg:bg-white`}>
        <span className="lg:sr-only">{words.actions.whatsapp}</span>
      </WhatsappLink>
      <Link to={paths.exactForm} className={`${BUTTON} button-book`}>
        <Icon of={Calendar03Icon} />
        <span className="lg:sr-only">{words.actions.book}</span>
      </Link>
    </nav>
  );
}
