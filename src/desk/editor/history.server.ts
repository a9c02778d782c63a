import { differences } from "~/content/editing/differences";
import { type ContentDraft, describeFile, plainOfText, splitKey } from "~/content/editing/draft";
import { mapOf } from "~/content/editing/plain";
import { momentText } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { renderPage } from "~/desk/shell/render.server";
import type { FileChange } from "~/domain/file-change";
import { LANGUAGE_NAMES } from "~/domain/language";
import { withQuery } from "~/domain/paths";
import { findContentChange, listContentChanges } from "~/store/content-history";
import HistoryPage, { type HistoryLine, type HistoryProps } from "./history.page";
import { openDraft, refusal, saveEdit } from "./replies.server";
import { screenFor } from "./screens.server";

const PAGE_SIZE = 20;
const MOST_FILES = 8;
const MOST_LINES = 6;

function linesOf(draft: ContentDraft, { file, before, after }: FileChange, summary: string): HistoryLine[] {
  const { key, language } = splitKey(file);
  const [old, now] = [before, after].map((text) => plainOfText(file, text));
  const title =
    screenFor(draft, key)?.title ??
    (key === "launch"
      ? "Launch review"
      : `${mapOf(old ?? undefined).get("title") ?? mapOf(old ?? undefined).get("name") ?? file}`);
  const where = [...(title === summary ? [] : [title]), ...(language === "en" ? [] : [LANGUAGE_NAMES[language]])];
  const found = old === null || now === null ? [] : differences(describeFile(key), old, now);
  const whole = before === null ? "added" : after === null ? "deleted" : "changed";
  if (found.length === 0) return [{ label: where.join(" · ") || title, before: "", after: whole }];
  return found.map(({ labels, ...texts }) => ({ label: [...where, ...labels].join(" · "), ...texts }));
}

async function propsOf(context: DeskContext): Promise<HistoryProps> {
  const draft = await openDraft(context);
  const found = listContentChanges(context.db, Number(context.answers.line("before")) || null, PAGE_SIZE + 1);
  const changes = found.slice(0, PAGE_SIZE).map(({ id, at, who, summary, files }) => {
    const lines = files.slice(0, MOST_FILES).flatMap((file) => linesOf(draft, file, summary));
    return {
      id,
      summary,
      by: `${who ?? "Outside the editor"}, ${momentText(at, context)}`,
      lines: lines.slice(0, MOST_LINES),
      hasMore: lines.length > MOST_LINES || files.length > MOST_FILES,
    };
  });
  const older = found.length > PAGE_SIZE ? withQuery(deskPaths.history, { before: String(changes.at(-1)?.id) }) : null;
  return { changes, older };
}

export async function historyPage(context: DeskContext): Promise<void> {
  await renderPage(context, "History", HistoryPage, await propsOf(context));
}

export async function postUndo(context: DeskContext): Promise<void> {
  const change = findContentChange(context.db, Number(context.answers.line("id")));
  if (!change) return void context.response.json(refusal("That change is not in the history."));
  const reply = await saveEdit(context, `Undid: ${change.summary}`, (draft) => {
    for (const file of change.files) draft.undo(file);
  });
  context.response.json(
    reply.kind === "done"
      ? { ...reply, message: reply.message.replace("Saved", "Undone"), props: await propsOf(context) }
      : reply,
  );
}
