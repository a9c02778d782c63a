import type { ReactNode } from "react";
import type { Place } from "~/desk/editor/model";
import { deskPaths } from "~/desk/paths";
import type { Role } from "~/domain/roles";
import { Choice, ChoiceGroup } from "~/ui/field";

/** An account as a page may know it. */
export interface Person {
  id: number;
  name: string;
  role: Role;
  isYou: boolean;
}

export const STAFF: Place = { title: "Staff", href: deskPaths.staff };

export const ROLE_NAMES: Record<Role, string> = { owner: "Owner", reception: "Reception" };

export function RoleChoice({ hint }: { hint?: string }): ReactNode {
  return (
    <ChoiceGroup name="role" label="Role" hint={hint}>
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        <Choice
          name="role"
          value="reception"
          label={ROLE_NAMES.reception}
          detail="Works the desk: requests, bookings, reminders and closures."
        />
        <Choice
          name="role"
          value="owner"
          label={ROLE_NAMES.owner}
          detail="Also edits the site, staff accounts and mail settings."
        />
      </div>
    </ChoiceGroup>
  );
}
