import { type ReactNode, useState } from "react";
import { deskPaths } from "~/desk/paths";
import { ValidationError, Warning } from "~/desk/shell/parts";
import { type FormValue, fieldsOf, leavesOf, withIds, withoutBlankItems } from "~/domain/form-values";
import { LANGUAGES, type Language } from "~/domain/language";
import { useHydrated, useQueryString } from "~/ui/browser-state";
import { EditorForm } from "./controls/editor-form";
import { Fields } from "./controls/fields";
import { AddToGallery, UnusedPhotos } from "./gallery-photos";
import type { Behind, FormProps, Place } from "./model";
import { BottomBar, Outcome } from "./outcome";
import { OwnerScreen } from "./parts";
import { Preview } from "./preview";
import { BehindList, hasWords, LanguageTabs } from "./translations";
import { type Draft, useDraft } from "./use-draft";
import { usePost } from "./use-post";

export interface EditProps extends FormProps {
  title: string;
  intro?: string;
  above?: Place;
  related: Place[];
  /** The claim that keeps this whole page off the site. */
  hiddenBy: string | null;
  /** Why the file cannot be opened. */
  unreadable: string[];
  /** Its public page, while it has one. */
  page: string | null;
  canDelete: boolean;
  /** For a file that is being added. */
  startsWith: Record<string, FormValue>;
  behind?: Behind[];
  unusedPhotos?: string[];
}

/** For the preview to scroll to. */
function firstNewWords({ before, values }: Draft, language: Language): string {
  const old = new Set(leavesOf(before).map((leaf) => leaf[language]));
  return leavesOf(values).find((leaf) => leaf[language] && !old.has(leaf[language]))?.[language] ?? "";
}

export default function EditPage(served: EditProps): ReactNode {
  const [props, setProps] = useState(served);
  const { title, intro, above, related, field, values, hiddenBy, unreadable, page, startsWith, behind, unusedPhotos } =
    props;
  const draft = useDraft(values, field.fields ? { fields: { ...fieldsOf(values), ...startsWith } } : values);
  const query = new URLSearchParams(useQueryString(""));
  const [chosen, setChosen] = useState<Language | null>(null);
  const language = chosen ?? LANGUAGES.find((one) => one === query.get("language")) ?? "en";
  const [isUploading, setUploading] = useState(false);
  const isHydrated = useHydrated();
  const posting = usePost<EditProps>(({ props: saved, next }) => {
    draft.reset(saved?.values ?? draft.values);
    if (saved) setProps(saved);
    if (next) location.replace(next);
  });
  const { reply, isBusy } = posting;

  async function send(intent: "save" | "preview"): Promise<void> {
    const after = withoutBlankItems(draft.values);
    const [before, focus] = [JSON.stringify(draft.before), JSON.stringify(draft.focus)];
    // The problems that come back count positions without the blank items.
    if (draft.isChanged) draft.update(() => ({ values: after }));
    const isAnswered = await posting.send({ intent, language, before, after: JSON.stringify(after), focus });
    // It may have been saved, so new entries keep the ids that they would have got, whatever is corrected next.
    if (!isAnswered && intent === "save") draft.update((now) => ({ values: withIds(field, now.before, now.values) }));
  }
  function discard(): void {
    draft.reset(values);
    posting.forget();
  }

  if (unreadable.length > 0)
    return (
      <OwnerScreen title={title} above={above}>
        <ValidationError text={`A file was edited by hand, and cannot be read. ${unreadable.join(" ")}`} />
        <a href={deskPaths.history} className="button button-ink">
          Undo it in History
        </a>
      </OwnerScreen>
    );

  const isOff = isBusy || isUploading || !isHydrated;
  return (
    <OwnerScreen title={title} intro={intro} above={above}>
      {related.length > 0 && (
        <p className="-mt-4 mb-3 flex flex-wrap items-center gap-x-4 text-label">
          <span className="text-soft">See also</span>
          {related.map(({ title, href }) => (
            <a key={href} href={href} className="link tap">
              {title}
            </a>
          ))}
        </p>
      )}
      {hiddenBy && (
        <Warning href={deskPaths.launch} action="Review">
          This page is off your site until you keep the claim: {hiddenBy}.
        </Warning>
      )}
      {draft.wasRestored && <Warning>What you typed earlier is back. It is not saved yet.</Warning>}
      <EditorForm {...props} draft={draft} posting={posting} language={language} wanted={query.get("find")}>
        {unusedPhotos && <AddToGallery onBusy={setUploading} />}
        {hasWords(field) && <LanguageTabs chosen={language} onChoose={setChosen} />}
        <Fields field={field} value={draft.values} path={[]} />
        {behind && <BehindList behind={behind} />}
        {unusedPhotos && (
          <UnusedPhotos names={unusedPhotos.filter((name) => !leavesOf(draft.values).some(({ en }) => en === name))} />
        )}
        {props.canDelete && (
          <button
            type="button"
            onClick={() =>
              confirm(`Delete “${title}”?`) && posting.send({ intent: "delete", before: JSON.stringify(values) })
            }
            className="link tap justify-self-start text-label text-oxide"
          >
            Delete this page
          </button>
        )}
      </EditorForm>
      <BottomBar>
        <Outcome posting={posting}>
          {page && (
            <a href={page} className="link tap">
              See the page
            </a>
          )}
        </Outcome>
        <div className="flex items-center gap-2">
          <div className="mr-auto">
            {draft.isChanged && (
              <button
                type="button"
                disabled={isOff}
                onClick={() => confirm("Discard what you have not saved?") && discard()}
                className="link tap text-label"
              >
                Discard
              </button>
            )}
          </div>
          <button type="button" disabled={isOff} onClick={() => send("preview")} className="button button-small">
            Preview
          </button>
          <button
            type="button"
            disabled={isOff}
            onClick={() => send("save")}
            className="button button-small button-ink min-w-24"
          >
            Save
          </button>
        </div>
      </BottomBar>
      {reply?.kind === "preview" && (
        <Preview
          html={reply.html}
          find={firstNewWords(draft, language)}
          onClose={posting.forget}
          action={
            <button
              type="button"
              disabled={isBusy}
              onClick={() => send("save")}
              className="button button-small button-book"
            >
              Save
            </button>
          }
        />
      )}
    </OwnerScreen>
  );
}
