// Photos arrive in small pieces, so that a slow or broken connection costs one piece and not the photo.
import { mkdir, open, readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { addPhoto, deletePhoto } from "~/actions/photos";
import { isNamedAnywhere, libraryOf } from "~/content/editing/photos";
import { causeOf } from "~/content/folder/listing";
import { MOST_PHOTO_MEGABYTES } from "~/content/pictures/photos";
import type { DeskContext } from "~/desk/context.server";
import { DAY } from "~/domain/time";
import { libraryPicture } from "./choices.server";
import type { Reply, UploadReply } from "./model";
import { refusal } from "./replies.server";

async function removeAbandoned(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const { mtimeMs = 0 } = (await stat(join(folder, name)).catch(() => null)) ?? {};
    if (mtimeMs < Date.now() - DAY) await rm(join(folder, name), { force: true });
  }
}

/** Resolves to how many bytes the file now has. A piece that does not follow on is left out. */
async function append(file: string, offset: number, piece: Blob): Promise<number> {
  const handle = await open(file, "a", 0o600);
  try {
    const { size } = await handle.stat();
    if (size === offset) await handle.appendFile(Buffer.from(await piece.arrayBuffer()));
    return size === offset ? size + piece.size : size;
  } finally {
    await handle.close();
  }
}

async function receive({ server, who, data, answers }: DeskContext): Promise<UploadReply> {
  const [id, name, piece] = [answers.line("id"), answers.line("name"), data.get("piece")];
  const [offset, size] = [Number(answers.line("offset")), Number(answers.line("size"))];
  if (size > MOST_PHOTO_MEGABYTES * 2 ** 20)
    return { problem: `${name} is over ${MOST_PHOTO_MEGABYTES} MB. Use a smaller copy of it.` };
  if (!/^[\da-f]{32}$/.test(id) || !(piece instanceof Blob) || !(offset + piece.size <= size))
    return { problem: "The photo did not arrive whole. Try again." };

  const folder = join(server.settings.dataDir, "uploads");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if (offset === 0) await removeAbandoned(folder);
  const received = await append(join(folder, id), offset, piece);
  if (received < size) return { received };

  const added = await addPhoto(server, who, name, await readFile(join(folder, id)));
  await rm(join(folder, id), { force: true });
  if (typeof added !== "string") return { problem: `${added.message} ${added.fix}` };
  const picture = libraryOf(server.content).pictures.get(added);
  return picture ? { picture: libraryPicture(added, picture) } : { problem: `${name} was deleted meanwhile.` };
}

export async function postUpload(context: DeskContext): Promise<void> {
  const reply = await receive(context).catch((error): UploadReply => {
    if (!("syscall" in error)) throw error;
    return { problem: `The server could not store the photo${causeOf(error)}. Tell whoever runs the site.` };
  });
  context.response.json(reply);
}

export function unusedPhotos({ server: { content } }: DeskContext): string[] {
  const isNamed = isNamedAnywhere(content.snapshot());
  return [...libraryOf(content).pictures]
    .filter(([name, { kind }]) => kind === "photo" && !isNamed(name))
    .map(([name]) => name);
}

export async function postDeletePhoto({ server, who, answers, response }: DeskContext): Promise<void> {
  const reply: Reply = (await deletePhoto(server, who, answers.line("name")))
    ? { kind: "done", message: "Deleted." }
    : refusal("A page uses this photo now, so it was not deleted.");
  response.json(reply);
}
