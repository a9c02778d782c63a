// Adding a photo to the content folder, and deleting one. Neither changes a page: only naming it does.
import { ContentDraft } from "~/content/editing/draft";
import { isNamedAnywhere, newPhotoFile, withFocus } from "~/content/editing/photos";
import { inspectUpload } from "~/content/pictures/photos";
import type { Fault } from "~/content/problem";
import type { ActionContext } from "./context";
import { recordContentChange } from "./edit-content";

/** Resolves to the photo's name once it has proved whole. The same photo sent again gets the same name. */
export async function addPhoto(
  context: ActionContext,
  who: string,
  typedName: string,
  bytes: Buffer,
): Promise<string | Fault> {
  const { content } = context;
  const format = await inspectUpload(typedName, bytes);
  if (typeof format !== "string") return format;
  const file = newPhotoFile(typedName, format, bytes);
  const isNew = !content.snapshot().has(file);
  if (isNew) await content.open(({ save }) => save(new Map([[file, bytes]])));

  const state = content.snapshot().get(file);
  const photo = state && "picture" in state && "sizes" in state.picture ? state.picture : null;
  if (!photo || !(await content.converter.convertAll([photo]))) {
    if (isNew) await content.open(({ save }) => save(new Map([[file, null]])));
    return (
      (photo && content.converter.faults.get(photo)) ?? {
        message: `${typedName} could not be added.`,
        fix: "Try again.",
      }
    );
  }
  const name = file.replace("pictures/", "");
  if (isNew) await recordContentChange(context, who, `Added the photo ${name}`, []);
  return name;
}

/** False if a file still names it. */
export function deletePhoto(context: ActionContext, who: string, name: string): Promise<boolean> {
  return context.content.open(async ({ snapshot, save }) => {
    const file = `pictures/${name}`;
    if (!snapshot.has(file)) return true;
    if (isNamedAnywhere(snapshot)(name)) return false;
    const draft = new ContentDraft(snapshot);
    draft.update("look", (look) => withFocus(look, { [name]: "" }));
    const texts = draft.changes().map(({ file, after }): [string, string | null] => [file, after]);
    const isSaved = await save(new Map([...texts, [file, null]]));
    if (isSaved) await recordContentChange(context, who, `Deleted the photo ${name}`, []);
    return isSaved;
  });
}
