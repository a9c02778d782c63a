import { CallIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Contact } from "~/desk/model";
import { spacedPhone, telLink } from "~/domain/phone";
import { WhatsappLink } from "~/ui/contact-links";
import { Icon } from "~/ui/icon";

/** Call and WhatsApp for a patient and for whoever booked for her. */
export function ContactList({ contacts, patient }: { contacts: Contact[]; patient: string }): ReactNode {
  return contacts.map(({ name, phone, whatsapp }) => (
    <div key={phone} className="mt-4 flex flex-wrap gap-2">
      {(contacts.length > 1 || name !== patient) && (
        <p className="w-full font-semibold text-label">
          {name}, {name === patient ? "the patient" : "who booked"}
        </p>
      )}
      <a href={telLink(phone)} className="button button-small button-ink max-sm:grow">
        <Icon of={CallIcon} />
        Call {spacedPhone(phone)}
      </a>
      {whatsapp && (
        <WhatsappLink href={whatsapp} className="button button-small max-sm:grow">
          WhatsApp
        </WhatsappLink>
      )}
    </div>
  ));
}
