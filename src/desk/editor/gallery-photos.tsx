// What the Photos screen has besides the gallery's own form.
import { type ReactNode, useState } from "react";
import { deskPaths } from "~/desk/paths";
import { itemsOf } from "~/domain/form-values";
import { findPicture, newItemId, useForm } from "./controls/form-context";
import { PhotoUpload } from "./controls/upload";
import { Outcome } from "./outcome";
import { usePost } from "./use-post";

/** Each becomes a new entry at the top, waiting for its description. */
export function AddToGallery({ onBusy }: { onBusy(isBusy: boolean): void }): ReactNode {
  const { change, notePicture } = useForm();
  return (
    <PhotoUpload
      several
      onBusy={onBusy}
      onAdded={(picture) => {
        notePicture(picture);
        const value = { fields: { picture: { en: picture.name }, category: { en: "clinic" } } };
        change([], (gallery) => ({ items: [{ id: newItemId(), value }, ...itemsOf(gallery)] }));
      }}
    />
  );
}

export function UnusedPhotos({ names }: { names: string[] }): ReactNode {
  const { choices } = useForm();
  const [deleted, setDeleted] = useState<unknown[]>([]);
  const posting = usePost((_, { name }) => setDeleted((all) => [...all, name]));
  const left = names.filter((name) => !deleted.includes(name));
  const remove = (name: string): void =>
    void (confirm("Delete this photo for good? It cannot be undone.") && posting.send({ name }, deskPaths.deletePhoto));
  if (names.length === 0) return null;
  return (
    <section className="mt-4 grid grid-cols-1 gap-3">
      <h2>Photos that no page uses</h2>
      <Outcome posting={posting} />
      <ul className="grid grid-cols-3 gap-x-2 text-center text-small sm:grid-cols-5">
        {left.map((name) => (
          <li key={name}>
            <img
              src={findPicture(choices, name)?.url}
              alt=""
              loading="lazy"
              className="aspect-square w-full rounded-field object-cover"
            />
            <button
              type="button"
              aria-label={`Delete ${name}`}
              onClick={() => remove(name)}
              className="link tap text-oxide"
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
