import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Cache } from "~/content/cache";
import { causeOf } from "~/content/folder/listing";
import type { Snapshot } from "~/content/folder/snapshot";
import type { Fault } from "~/content/problem";
import { addressStem, type Photo } from "./image-asset";
import { makePhoneCopy, type PhoneFrame, phoneCopyName } from "./phone-copy";
import { brokenPhoto, convertPhoto } from "./photos";

/** Converts photos one at a time. One that a visitor is waiting for goes ahead of the rest. */
export class ImageConverter {
  /** By the photo as it was inspected, so a file that is copied in again gets a fresh try. */
  readonly faults = new Map<Photo, Fault>();
  private readonly copying = new Map<string, Promise<Buffer>>();
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly folder: () => string,
    private readonly cache: Cache,
    private readonly onProgress?: (line: string) => void,
  ) {}

  /** One size of a photo, converted now if it has not been yet. */
  async read(photo: Photo, path: string): Promise<Buffer> {
    if (!this.cache.has(basename(path))) await this.inTurn(photo);
    return this.cache.read(basename(path));
  }

  /** Made on first use. Null until the photo is converted, as no page should wait for that. */
  async readPhoneCopy(photo: Photo, frame: PhoneFrame): Promise<Buffer | null> {
    const name = phoneCopyName(photo.picture, frame);
    if (this.cache.has(name)) return this.cache.read(name);
    if (!this.isReady(photo)) return null;
    const make = async (): Promise<Buffer> => {
      const copy = await makePhoneCopy(await this.cache.read(basename(photo.picture.src)), photo.picture, frame);
      // On a full disk the page still gets it.
      await this.cache.write(name, copy).catch(() => {});
      return copy;
    };
    const copying = this.copying.get(name) ?? make().finally(() => this.copying.delete(name));
    this.copying.set(name, copying);
    return copying;
  }

  /** True if every one of them is ready. */
  async convertAll(photos: Photo[], signal?: AbortSignal): Promise<boolean> {
    const waiting = photos.filter((photo) => !this.isReady(photo));
    for (const [index, photo] of waiting.entries()) {
      if (signal?.aborted) return false;
      this.onProgress?.(`Converting photo ${index + 1} of ${waiting.length}: ${photo.file}`);
      await this.inTurn(photo);
    }
    return waiting.every((photo) => this.isReady(photo));
  }

  /** A photo that the owner has taken down must not linger on the disk. In turn, so that none is being written. */
  forgetAllBut(snapshot: Snapshot): Promise<void> {
    const sizes = [...snapshot.values()].flatMap((state) =>
      "picture" in state && "sizes" in state.picture ? state.picture.sizes : [],
    );
    const removing = this.queue.then(() => this.cache.keepOnly(new Set(sizes.map(({ path }) => basename(path)))));
    this.queue = removing.catch(() => {});
    return removing;
  }

  private isReady({ sizes }: Photo): boolean {
    return sizes.every(({ path }) => this.cache.has(basename(path)));
  }

  private inTurn(photo: Photo): Promise<void> {
    this.queue = this.queue.then(async () => {
      const fault = this.faults.has(photo) || this.isReady(photo) ? null : await this.convert(photo);
      if (fault) this.faults.set(photo, fault);
    });
    return this.queue;
  }

  private async convert(photo: Photo): Promise<Fault | null> {
    const { file, picture } = photo;
    const sizes = await readFile(join(this.folder(), file))
      // Browsers keep an address for a year, so a file that was replaced meanwhile must not go out under the old one.
      .then((bytes) => (picture.src.startsWith(addressStem(file, bytes)) ? convertPhoto(photo, bytes) : null))
      .catch(() => null);
    if (!sizes) return brokenPhoto(file);
    try {
      for (const [name, bytes] of sizes) await this.cache.write(name, bytes);
      return null;
    } catch (error) {
      const message = `${file} cannot be stored in ${this.cache.folder}${causeOf(error)}.`;
      return { message, fix: "Make room or allow writing there, then restart the site." };
    }
  }
}
