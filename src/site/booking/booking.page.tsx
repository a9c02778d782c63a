import type { ReactNode } from "react";
import type { BookingForm as Kind } from "~/domain/request";
import { useLayout } from "~/ui/layout";
import { PageHead } from "~/ui/sections/headings";
import { Toaster } from "~/ui/toast/toaster";
import { ClinicNotes, OtherForms, UrgentHelp } from "./booking-aside";
import { BookingForm } from "./booking-form";
import type { FormSetup } from "./setup";
import { useRequestForm } from "./use-request-form";

interface Props {
  kind: Kind;
  intro: string;
  setup: FormSetup;
  reasons: string[];
}

export default function BookingPage({ kind, intro, setup, reasons }: Props): ReactNode {
  const { booking } = useLayout().words;
  const state = useRequestForm(setup);
  const isQuick = kind === "quick";
  return (
    <>
      <PageHead
        above={isQuick ? booking.quickSection : booking.eyebrow}
        heading={isQuick ? booking.quickTitle : booking.heading}
        intro={intro}
      >
        <OtherForms state={state} />
      </PageHead>
      <div className="wrap grid grid-cols-1 justify-between gap-8 pt-6 pb-section lg:grid-cols-[minmax(0,42rem)_22rem] lg:grid-rows-[auto_1fr] lg:gap-x-16 lg:pt-14">
        <div className="lg:col-start-2">
          <UrgentHelp />
        </div>
        <div className="lg:col-start-1 lg:row-span-2 lg:row-start-1">
          <BookingForm kind={kind} state={state} />
        </div>
        <ClinicNotes reasons={reasons} />
      </div>
      <Toaster />
    </>
  );
}
