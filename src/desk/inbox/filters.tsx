import { FilterHorizontalIcon, Search01Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { STATUS_NAMES, useDesk } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { Tab } from "~/desk/shell/parts";
import { onlyBranch } from "~/domain/clinic";
import { withQuery } from "~/domain/paths";
import { STATUSES } from "~/domain/stored-request";
import type { IsoDate } from "~/domain/time";
import { FieldContext, SelectField, TextField } from "~/ui/field";
import { Icon } from "~/ui/icon";

export interface Filter {
  show: string;
  search: string;
  branch: string | null;
  day: IsoDate | null;
  burst: string | null;
}

const TABS: Record<string, string> = { waiting: "To answer", confirmed: "Confirmed", all: "All" };

export function SearchBox({ search }: { search: string }): ReactNode {
  return (
    <search className="max-sm:w-full sm:w-96">
      <form action={deskPaths.inbox} className="relative">
        <input
          type="search"
          name="search"
          defaultValue={search}
          aria-label="Search by name, phone, e-mail or ID"
          placeholder="Name, phone, e-mail or ID"
          autoComplete="off"
          className="input rounded-full pr-14 pl-5 placeholder:text-soft"
        />
        <button type="submit" className="absolute inset-y-1 right-1 grid w-11 place-items-center rounded-full bg-mint">
          <Icon of={Search01Icon} />
          <span className="sr-only">Search</span>
        </button>
      </form>
    </search>
  );
}

export function Filters({ filter }: { filter: Filter }): ReactNode {
  const { clinic } = useDesk();
  const { show, search, branch, day } = filter;
  const values = { show: [show], branch: [branch ?? ""], day: [day ?? ""] };
  return (
    <div className="relative mb-3">
      <nav aria-label="Lists" className="absolute flex sm:gap-1">
        {Object.entries(TABS).map(([list, name]) => (
          <Tab key={list} href={withQuery(deskPaths.inbox, { show: list, branch })} current={list === show && !search}>
            {name}
          </Tab>
        ))}
      </nav>
      <details open={Boolean(branch || day) || !(show in TABS)}>
        <summary className="tab ml-auto flex w-fit gap-2">
          <Icon of={FilterHorizontalIcon} />
          <span className="max-sm:sr-only">Filter</span>
        </summary>
        <form action={deskPaths.inbox} className="panel mt-3 grid grid-cols-2 items-end gap-3 lg:grid-cols-4">
          <FieldContext value={{ values, errors: {} }}>
            {search && <input type="hidden" name="search" value={search} />}
            <div className={onlyBranch(clinic) ? "max-sm:col-span-2" : undefined}>
              <SelectField name="show" label="Status">
                <option value="waiting">To answer</option>
                <option value="all">All</option>
                {STATUSES.map((status) => (
                  <option key={status} value={status}>
                    {STATUS_NAMES[status]}
                  </option>
                ))}
                <option value="spam">Possible spam</option>
              </SelectField>
            </div>
            {!onlyBranch(clinic) && (
              <SelectField name="branch" label="Branch">
                <option value="">All</option>
                {clinic.branches.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </SelectField>
            )}
            <div className="max-sm:col-span-2">
              <TextField name="day" label="Day of the visit" type="date" />
            </div>
            <div className="flex items-center gap-5 max-sm:col-span-2">
              <button type="submit" className="button button-ink grow">
                Show
              </button>
              <a href={deskPaths.inbox} className="link tap text-label">
                Clear
              </a>
            </div>
          </FieldContext>
        </form>
      </details>
    </div>
  );
}
