import { Calendar03Icon, Mail01Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { mailLink, paths } from "~/domain/paths";
import { CallLink, WhatsappLink } from "~/ui/contact-links";
import { HoursList } from "~/ui/hours";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link, ListingLink } from "~/ui/link";
import { MapOnRequest } from "~/ui/map";
import { PageHead } from "~/ui/sections/headings";
import { Toaster } from "~/ui/toast/toaster";
import { ContactForm } from "./contact-form";
import type { FormSetup } from "./setup";

export default function ContactPage({ setup }: { setup: FormSetup }): ReactNode {
  const { clinic, words } = useLayout();
  const { contact, actions, shell } = words;
  return (
    <>
      <PageHead heading={contact.heading} intro={contact.intro} />
      <div className="wrap grid grid-cols-1 gap-12 pt-10 pb-section lg:grid-cols-[5fr_6fr] lg:gap-24 lg:pt-14">
        <div>
          <h2 className="mb-3 text-h3">{contact.details}</h2>
          <div className="grid justify-items-start">
            <CallLink />
            <WhatsappLink>{actions.askOnWhatsapp}</WhatsappLink>
            <a href={mailLink(clinic.email)} className="link tap wrap-anywhere">
              <Icon of={Mail01Icon} />
              {clinic.email}
            </a>
          </div>
          <h3 className="mt-5 mb-3 border-line border-t pt-5">{shell.officeHours}</h3>
          <HoursList hours={clinic.officeHours} />
          <h3 className="mt-5 mb-2 border-line border-t pt-5">{contact.address}</h3>
          <p>{clinic.contactAddress}</p>
          <p className="text-label text-soft">{contact.addressNote}</p>
          <Link to={paths.clinics} className="link tap text-label">
            {contact.findBranch}
          </Link>
          <div className="mt-4">
            <ListingLink className="button button-book">
              <Icon of={Calendar03Icon} />
              {actions.bookAppointment}
            </ListingLink>
          </div>
        </div>
        <ContactForm setup={setup} />
      </div>
      <div className="wrap pb-section">
        <MapOnRequest places={clinic.branches} />
      </div>
      <Toaster />
    </>
  );
}
