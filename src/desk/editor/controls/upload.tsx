// Sends photos from the camera or the phone's gallery, one after another and in pieces.

import { type ReactNode, useEffect, useRef, useState } from "react";
import { type LibraryPicture, UPLOAD_CHUNK_BYTES, type UploadReply } from "~/desk/editor/model";
import { postFields } from "~/desk/editor/use-post";
import { deskPaths } from "~/desk/paths";
import { newFormKey } from "~/domain/request";

const TRIES = 4;
const RETRY_MS = 1500;

interface Upload {
  id: string;
  file: File;
  sent: number;
  problem?: string;
  canRetry?: boolean;
}

/** Goes on from the last piece that arrived. */
async function send(
  { id, file, sent }: Upload,
  onProgress: (sent: number) => void,
): Promise<LibraryPicture | Partial<Upload>> {
  let offset = sent;
  for (let failures = 0; failures < TRIES;) {
    const piece = file.slice(offset, offset + UPLOAD_CHUNK_BYTES);
    const fields = { id, name: file.name, size: String(file.size), offset: String(offset), piece };
    const reply = await postFields<UploadReply>(deskPaths.upload, fields);
    if (reply === "offline") await new Promise((resolve) => setTimeout(resolve, RETRY_MS * failures++));
    else if (typeof reply === "string")
      return { problem: "The site did not take it. Sign in again, then choose it again." };
    else if ("received" in reply) {
      [offset, failures] = [reply.received, 0];
      onProgress(offset);
    } else return "picture" in reply ? reply.picture : reply;
  }
  return { problem: "The connection dropped.", canRetry: true };
}

export function PhotoUpload({
  several,
  onAdded,
  onBusy,
}: {
  several: boolean;
  onAdded(picture: LibraryPicture): void;
  onBusy?(isBusy: boolean): void;
}): ReactNode {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const queue = useRef(Promise.resolve());
  const added = useRef(onAdded);
  useEffect(() => {
    added.current = onAdded;
  });

  const isBusy = uploads.some(({ problem }) => !problem);
  useEffect(() => onBusy?.(isBusy), [onBusy, isBusy]);

  function start(upload: Upload): void {
    const update = (changes: Partial<Upload>): void =>
      setUploads((all) => all.map((one) => (one.id === upload.id ? { ...one, ...changes } : one)));
    setUploads((all) => [...all.filter(({ id }) => id !== upload.id), upload]);
    queue.current = queue.current.then(async () => {
      const result = await send(upload, (sent) => update({ sent }));
      if (!("url" in result)) return update(result);
      setUploads((all) => all.filter(({ id }) => id !== upload.id));
      added.current(result);
    });
  }

  const button = (label: string, className: string, capture?: "environment"): ReactNode => (
    <label
      className={`button relative flex-auto cursor-pointer px-3 focus-within:outline-3 focus-within:outline-offset-2 ${className}`}
    >
      {label}
      <input
        type="file"
        accept="image/*"
        capture={capture}
        multiple={several && !capture}
        className="sr-only"
        onChange={({ target }) => {
          for (const file of target.files ?? []) start({ id: newFormKey(), file, sent: 0 });
          target.value = "";
        }}
      />
    </label>
  );

  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex gap-2">
        {button(several ? "Add photos" : "Add a photo", "button-ink")}
        {button("Camera", "lg:hidden", "environment")}
      </div>
      {uploads.map(({ id, file, sent, problem, canRetry }) => (
        <div key={id} className="text-small">
          <p className="truncate font-semibold">{file.name}</p>
          {problem ? (
            <p role="alert" className="wrap-anywhere text-error">
              {problem}{" "}
              {canRetry && (
                <button type="button" onClick={() => start({ id, file, sent })} className="link tap">
                  Try again
                </button>
              )}
            </p>
          ) : (
            <progress
              aria-label={`Sending ${file.name}`}
              max={file.size}
              value={sent}
              className="block h-2 w-full accent-leaf"
            />
          )}
        </div>
      ))}
    </div>
  );
}
