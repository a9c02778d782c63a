import type { ReactNode } from "react";
import { OutsideLink } from "~/ui/link";

export function GmailSteps(): ReactNode {
  return (
    <div className="text-label">
      <ol className="grid list-decimal gap-2 pl-6 marker:font-semibold">
        <li>
          Open{" "}
          <OutsideLink href="https://myaccount.google.com/security" className="link">
            Google's security page
          </OutsideLink>{" "}
          with the clinic's Gmail account, and turn on 2-Step Verification.
        </li>
        <li>
          Open{" "}
          <OutsideLink href="https://myaccount.google.com/apppasswords" className="link">
            App passwords
          </OutsideLink>
          . Check that it shows the same account.
        </li>
        <li>Type a name, such as “Clinic website”, and tap Create.</li>
        <li>Copy the 16 letters. Google shows them only once.</li>
        <li>Come back to this tab, paste them below and save.</li>
      </ol>
      <p className="mt-3 text-small text-soft">
        If Google does not offer app passwords, 2-Step Verification may be off, or a work account may forbid them.
        Changing your Google password cancels the app password, so make a new one then.
      </p>
    </div>
  );
}
