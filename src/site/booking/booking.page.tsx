import type { ReactNode } from "react";
import type { BookingForm as Kind } from "~/domain/request";
import { useLayout } from "~/ui/layout";
import { Sprig } from "~/ui/orange-motifs";
import { Toaster } from "~/ui/toast/toaster";
import { ClinicNotes, OtherForms, UrgentHelp, UrgentLine } from "./booking-aside";
import { BookingForm } from "./booking-form";
import type { FormSetup } from "./setup";

interface Props {
  kind: Kind;
  intro: string;
  setup: FormSetup;
  reasons: string[];
}

export default function BookingPage({ kind, intro, setup, reasons }: Props): ReactNode {
  const { booking } = useLayout().words;
  const isQuick = kind === "quick";
  return (
    <>
      <div className="bg-plaster lg:relative">
        <Sprig className="top-0 w-64 max-lg:hidden" />
        <div className="wrap relative pt-2 pb-4 lg:pt-10 lg:pr-60 lg:pb-12">
          <p className="font-semibold text-label text-leaf lg:mb-2">
            {isQuick ? booking.quickSection : booking.eyebrow}
          </p>
          <h1 className="max-sm:text-h3 xl:text-[3.75rem]">{isQuick ? booking.quickTitle : booking.heading}</h1>
          <p className="mt-1 max-w-measure text-small text-soft sm:mt-3 sm:text-lead">{intro}</p>
        </div>
      </div>
      <div className="wrap grid grid-cols-1 justify-between gap-8 pb-section lg:grid-cols-[minmax(0,42rem)_22rem] lg:gap-x-16 lg:pt-14">
        <div className="grid grid-cols-1 content-start gap-5">
          <UrgentLine />
          <BookingForm kind={kind} setup={setup} />
        </div>
        <div className="grid grid-cols-1 content-start gap-5">
          <OtherForms current={kind} />
          <UrgentHelp />
          <ClinicNotes reasons={reasons} />
        </div>
      </div>
      <Toaster />
    </>
  );
}
