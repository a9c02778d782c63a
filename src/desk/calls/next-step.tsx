import type { ReactNode } from "react";
import { ActionButton } from "~/desk/cards/change-form";
import { counted, type Versioned } from "~/desk/model";
import { RECALL_MONTHS } from "~/domain/follow-up";

const OTHER_MONTHS = [1, 3, 4, 9, 12];

/** What a patient has ahead of her. */
export interface Plans {
  /** In sentences: her next visit, and each call that is or will be due. */
  lines: string[];
  calls: { key: string; text: string; isOpen: boolean }[];
  /** Null where she has no address, or no mail is set up. `request` is the one that a change is made on. */
  recallMail: { isAgreed: boolean; email: string; request: Versioned } | null;
}

export function NextStepButtons({ planned, form }: { planned: string[]; form?: string }): ReactNode {
  return (
    <>
      {planned.map((line) => (
        <p key={line} className="mb-3 font-semibold text-label text-leaf">
          {line}
        </p>
      ))}
      <div className="flex flex-wrap gap-2">
        <ActionButton form={form} value={`recall-planned ${RECALL_MONTHS.usual}`} className="button-ink max-sm:w-full">
          Check-up in {RECALL_MONTHS.usual} months
        </ActionButton>
        <ActionButton form={form} value="sitting-planned" className="max-sm:grow">
          Another sitting
        </ActionButton>
        <ActionButton form={form} value="nothing-planned" className="max-sm:grow">
          Nothing
        </ActionButton>
      </div>
      <div className="mt-3 flex flex-wrap items-center gap-x-2 gap-y-1">
        <p className="text-small text-soft max-sm:w-full">Or a check-up in this many months:</p>
        {OTHER_MONTHS.map((months) => (
          <ActionButton
            key={months}
            form={form}
            value={`recall-planned ${months}`}
            aria-label={`Check-up in ${counted(months, "month")}`}
            className="button-quiet w-11 px-0"
          >
            {months}
          </ActionButton>
        ))}
      </div>
    </>
  );
}
