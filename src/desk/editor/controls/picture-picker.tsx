import { type ReactNode, useState } from "react";
import { FullScreenDialog } from "~/desk/editor/dialog";
import type { LibraryPicture, PickedPicture } from "~/desk/editor/model";
import { useForm } from "./form-context";
import { PhotoUpload } from "./upload";

interface Props {
  /** Elsewhere, the description is a field of its own. */
  asksForDescription: boolean;
  onDone(picked: PickedPicture | null): void;
}

export function PicturePicker({ asksForDescription, onDone }: Props): ReactNode {
  const { choices, notePicture } = useForm();
  const [chosen, setChosen] = useState<LibraryPicture | null>(null);
  const [alt, setAlt] = useState("");
  const choose = (picture: LibraryPicture): void =>
    asksForDescription ? setChosen(picture) : onDone({ name: picture.name, alt });

  return (
    <FullScreenDialog title="Choose a picture" closeLabel="Cancel" onClose={() => onDone(null)}>
      <div className="overflow-y-auto p-5">
        {chosen ? (
          <div className="mx-auto grid max-w-md grid-cols-1 gap-4">
            <img src={chosen.url} alt="" className="max-h-60 justify-self-start rounded-field" />
            <label>
              <span className="field-label">Describe it, for people who cannot see it</span>
              <input value={alt} onChange={({ target }) => setAlt(target.value)} className="input" />
            </label>
            <button
              type="button"
              disabled={!alt.trim()}
              onClick={() => onDone({ name: chosen.name, alt })}
              className="button button-ink"
            >
              Put it in
            </button>
          </div>
        ) : (
          <div className="mx-auto max-w-3xl">
            <PhotoUpload
              several={false}
              onAdded={(picture) => {
                notePicture(picture);
                choose(picture);
              }}
            />
            <ul className="mt-5 grid grid-cols-3 gap-2 sm:grid-cols-5">
              {choices.pictures.map((picture) => (
                <li key={picture.name}>
                  <button type="button" onClick={() => choose(picture)} className="block w-full">
                    <img
                      src={picture.url}
                      alt={picture.name}
                      loading="lazy"
                      className="aspect-square w-full rounded-field bg-plaster object-cover"
                    />
                  </button>
                </li>
              ))}
            </ul>
          </div>
        )}
      </div>
    </FullScreenDialog>
  );
}
