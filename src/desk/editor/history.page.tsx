import { type ReactNode, useState } from "react";
import { EmptyState } from "~/desk/shell/parts";
import { BottomBar, Outcome } from "./outcome";
import { OwnerScreen } from "./parts";
import { usePost } from "./use-post";

export interface HistoryLine {
  label: string;
  before: string;
  after: string;
}

export interface HistoryProps {
  changes: { id: number; summary: string; by: string; lines: HistoryLine[]; hasMore: boolean }[];
  older: string | null;
}

export default function HistoryPage(served: HistoryProps): ReactNode {
  const [{ changes, older }, setProps] = useState(served);
  const posting = usePost<HistoryProps>(({ props }) => props && setProps(props));
  return (
    <OwnerScreen title="History" intro="Undo takes back one change, and keeps those made since.">
      {changes.length === 0 && (
        <EmptyState title="No changes yet">Each change to the site will be listed here.</EmptyState>
      )}
      <ol>
        {changes.map(({ id, summary, by, lines, hasMore }) => (
          <li key={id} className="wrap-anywhere border-line border-t py-3">
            <div className="flex items-start justify-between gap-3">
              <div>
                <h2 className="font-sans text-body tracking-normal">{summary}</h2>
                <p className="text-small text-soft">{by}</p>
              </div>
              {lines.length > 0 && (
                <button
                  type="button"
                  aria-label={`Undo: ${summary}`}
                  disabled={posting.isBusy}
                  onClick={() =>
                    confirm(`Undo “${summary}”? The site changes at once.`) && posting.send({ id: String(id) })
                  }
                  className="button button-small button-quiet flex-none"
                >
                  Undo
                </button>
              )}
            </div>
            {lines.map(({ label, before, after }) => (
              <p key={label + before + after} className="mt-1.5 text-small">
                {label && <span className="text-soft">{label}: </span>}
                {before && <del className="text-oxide">{before}</del>}{" "}
                {after && <ins className="font-semibold no-underline">{after}</ins>}
              </p>
            ))}
            {hasMore && <p className="mt-1.5 text-small text-soft">And more.</p>}
          </li>
        ))}
      </ol>
      {older && (
        <a href={older} className="button button-small button-quiet">
          Older changes
        </a>
      )}
      <BottomBar>
        <Outcome posting={posting} anyway="Undo anyway" />
      </BottomBar>
    </OwnerScreen>
  );
}
