import { Delete02Icon, Download01Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { type AlertStatus, AlertWarning } from "~/desk/alerts/alert-warning";
import { counted, MOST_CALLS_COUNTED, useDesk } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { useLive } from "~/desk/shell/live";
import { EmptyState, Heading, Warning } from "~/desk/shell/parts";
import { onlyBranch } from "~/domain/clinic";
import { withQuery } from "~/domain/paths";
import { Icon } from "~/ui/icon";
import { type BurstEntry, BurstRow } from "./burst-row";
import { type Filter, Filters, SearchBox } from "./filters";
import { ERASE_FORM, type InboxEntry, InboxRow } from "./inbox-row";

/** How the desk stands. It heads the list of those who wait. */
export interface Overview {
  kept: number;
  owed: number;
  toMove: number;
  toHandOver: number;
  toCall: number;
  alerts: AlertStatus;
  undelivered: number;
  content: number;
  system: number;
}

interface Props {
  filter: Filter;
  page: number;
  hasMore: boolean;
  erasing: boolean;
  rows: InboxEntry[];
  bursts: BurstEntry[];
  overview: Overview | null;
}

function PromiseRecord({ kept, owed }: Overview): ReactNode {
  if (owed === 0) return "Every request is promised an answer within 24 hours.";
  // Rounded down, so that one late answer never shows as 100%.
  return (
    <>
      <b className="font-semibold text-ink">{Math.floor((100 * kept) / owed)}% answered within 24 hours</b>{" "}
      <span className="whitespace-nowrap">
        ({kept} of {owed} in the last 30 days)
      </span>
    </>
  );
}

function Warnings({ toMove, toHandOver, undelivered, content, system }: Overview): ReactNode {
  const place = onlyBranch(useDesk().clinic) ? "the clinic" : "a branch";
  const warnings: [number, string, string][] = [
    [system, `${counted(system, "problem")} with the server`, deskPaths.problems],
    [toMove, `${counted(toMove, "visit")} to move, as ${place} is closed`, deskPaths.closures],
    [toHandOver, `${counted(toHandOver, "visit")} to move or hand over, as a dentist is away`, deskPaths.leave],
    [undelivered, `${counted(undelivered, "e-mail")} not delivered`, deskPaths.problems],
    [content, `${counted(content, "problem")} in the site's content`, deskPaths.problems],
  ];
  return warnings.map(
    ([count, text, href]) =>
      count > 0 && (
        <Warning key={text} href={href} action="Review">
          {text}
        </Warning>
      ),
  );
}

export default function InboxPage(served: Props): ReactNode {
  const [{ filter, page, hasMore, erasing, rows, bursts, overview }] = useLive(useDesk().desk.here, served);
  const address = (to: number, ticking: boolean): string =>
    withQuery(deskPaths.inbox, { ...filter, page: to > 1 ? String(to) : null, erasing: ticking ? "yes" : null });
  const isWholeQueue = filter.show === "waiting" && !filter.search && !filter.branch && !filter.day && page === 1;

  return (
    <>
      <Heading
        title={filter.search ? "Search" : "Inbox"}
        intro={overview ? <PromiseRecord {...overview} /> : "The newest come first."}
      >
        <SearchBox search={filter.search} />
      </Heading>
      {overview && !erasing && <Warnings {...overview} />}
      {overview && !erasing && <AlertWarning {...overview.alerts} />}
      <Filters filter={filter} />
      {erasing && <Warning>Tick the requests to erase, then press the button under the list.</Warning>}
      {rows.length > 0 && (
        <ul aria-label="Requests">
          {rows.map((entry) => (
            <InboxRow key={entry.card.id} entry={entry} erasing={erasing} />
          ))}
        </ul>
      )}
      {rows.length === 0 && isWholeQueue && bursts.length === 0 && (
        <EmptyState title="Nobody is waiting">New requests appear here by themselves.</EmptyState>
      )}
      {rows.length === 0 && !isWholeQueue && (
        <EmptyState title="Nothing found">
          Try part of the name or e-mail address, or the last digits of the phone number.
        </EmptyState>
      )}
      {overview && overview.toCall > 0 && !erasing && (
        <p className="flex items-center justify-between gap-4 border-line border-t py-2 text-label">
          {overview.toCall > MOST_CALLS_COUNTED
            ? `Over ${MOST_CALLS_COUNTED} patients`
            : counted(overview.toCall, "patient")}{" "}
          to call about a next visit
          <a href={deskPaths.calls} className="link tap flex-none">
            See the list
          </a>
        </p>
      )}
      {bursts.map((burst) => (
        <BurstRow key={burst.id} burst={burst} isOpen={filter.burst !== null} />
      ))}
      <div className="flex flex-wrap items-center gap-x-6 gap-y-2 border-line border-t pt-4 text-label">
        {(page > 1 || hasMore) && (
          <nav aria-label="Pages" className="mr-auto flex gap-2 max-sm:w-full">
            {page > 1 && (
              <a href={address(page - 1, erasing)} className="button button-small grow">
                Previous page
              </a>
            )}
            {hasMore && (
              <a href={address(page + 1, erasing)} className="button button-small grow">
                Next page
              </a>
            )}
          </nav>
        )}
        {erasing ? (
          <form id={ERASE_FORM} action={deskPaths.erase} className="flex items-center gap-6">
            <button type="submit" className="button button-small text-error">
              Erase the ticked requests
            </button>
            <a href={address(page, false)} className="link tap">
              Stop
            </a>
          </form>
        ) : (
          <>
            <a href={deskPaths.spreadsheet} className="link tap">
              <Icon of={Download01Icon} />
              Download all for Excel
            </a>
            {rows.length > 0 && (
              <a href={address(page, true)} className="link tap">
                <Icon of={Delete02Icon} />
                Choose some to erase
              </a>
            )}
          </>
        )}
      </div>
    </>
  );
}
