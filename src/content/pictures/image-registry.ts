import { basename } from "node:path";
import type { Snapshot } from "~/content/folder/snapshot";
import { type Fault, quoted } from "~/content/problem";
import type { Site, SiteFile } from "~/content/site";
import type { Picture } from "~/domain/clinic";
import type { Look } from "~/domain/look";
import { slugOf } from "~/domain/slug";
import { suggest } from "~/domain/spelling";
import { drawingUri, inspectDrawing } from "./drawings";
import type { ImageAsset, InspectedImage, Photo } from "./image-asset";
import type { ImageConverter } from "./image-converter";
import { makeAppIcon, makeIco, makePreview, makeSvgIcon, makeTouchIcon } from "./rasters";
import { inLook } from "./sample-drawings";

type Published = Pick<Site, "files" | "icons" | "appIcon" | "previews" | "previewPath" | "dataUri" | "phoneCopy">;

const SVG = "image/svg+xml";
const BLANK = inspectDrawing(
  "blank.svg",
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"></svg>',
) as ImageAsset;

/** Equal however a picture's name is typed: letter case, slashes, and with or without "pictures/". */
function pictureKey(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replaceAll("\\", "/")
    .replace(/\s+/g, " ")
    .replace(/^[./]*(content\/)?(pictures\/)?/, "");
}

function previewPath({ src }: Picture): string {
  return src.replace(/\.\w+$/, "-preview.jpg");
}

/** Finds the pictures that content files name, and remembers which were asked for. */
export class ImageRegistry {
  private readonly used = new Map<string, ImageAsset>();
  private readonly byFile = new Map<string, InspectedImage>();
  private readonly byKey = new Map<string, InspectedImage>();

  private readonly focalPoints = new Map<InspectedImage, string>();

  constructor(
    snapshot: Snapshot,
    private readonly converter: ImageConverter,
  ) {
    for (const [file, state] of snapshot) {
      if (!("picture" in state)) continue;
      this.byFile.set(file, state.picture);
      this.byKey.set(pictureKey(file), state.picture);
    }
  }

  /** Call before any picture is used or given a focal point. */
  setLook(look: Look): void {
    for (const [file, saved] of this.byFile) {
      const image = inLook(file, saved, look);
      this.byFile.set(file, image);
      this.byKey.set(pictureKey(file), image);
    }
  }

  photos(): Photo[] {
    return [...this.used.values()].filter((asset) => "sizes" in asset);
  }

  use(name: string): Picture | Fault {
    const found = this.byFile.get(`pictures/${name}`) ?? this.byKey.get(pictureKey(name));
    if (!found) {
      const fix = suggest(pictureKey(name), [...this.byKey.keys()], "Put the file there, or correct its name here.");
      return { message: `There is no picture ${quoted(name)} in the pictures folder.`, fix };
    }
    if ("fix" in found) return found;
    const fault = "sizes" in found && this.converter.faults.get(found);
    if (fault) return fault;
    this.used.set(found.picture.src, found);
    const focus = this.focalPoints.get(found);
    return focus ? { ...found.picture, focus } : found.picture;
  }

  /** Each name is a file's, with or without its folder, as a slug. Gives those that name no picture. */
  setFocalPoints(points: Map<string, string>): { name: string; fault: Fault }[] {
    return [...points].flatMap(([name, focus]) => {
      const named = [...this.byKey].filter(([key]) => [key, basename(key)].some((one) => slugOf(one) === name));
      for (const [, image] of named) this.focalPoints.set(image, focus);
      const fix = suggest(name, [...this.byKey.keys()], "Correct its name, or remove the line.");
      return named.length > 0 ? [] : [{ name, fault: { message: "There is no picture of this name.", fix } }];
    });
  }

  useBlank(): Picture {
    this.used.set(BLANK.picture.src, BLANK);
    return BLANK.picture;
  }

  publish(logo: Picture): Published {
    const files = new Map<string, SiteFile>();
    for (const asset of this.used.values()) {
      if ("svg" in asset) files.set(asset.picture.src, { type: SVG, read: async () => Buffer.from(asset.svg) });
      else
        for (const { path } of asset.sizes)
          files.set(path, { type: "image/webp", read: () => this.converter.read(asset, path) });
    }
    const derived = (type: string, picture: Picture, make: typeof makePreview): SiteFile => {
      let made: Buffer | undefined;
      const read = async (): Promise<Buffer> => {
        made ??= await make((await files.get(picture.src)?.read()) ?? Buffer.of(), picture);
        return made;
      };
      return { type, read };
    };
    return {
      files,
      icons: new Map([
        ["/favicon.svg", derived(SVG, logo, makeSvgIcon)],
        ["/favicon.ico", derived("image/x-icon", logo, makeIco)],
        ["/apple-touch-icon.png", derived("image/png", logo, makeTouchIcon)],
      ]),
      appIcon: derived("image/png", logo, makeAppIcon),
      previews: new Map(
        [...this.used.values()].map(({ picture }) => [
          previewPath(picture),
          derived("image/jpeg", picture, makePreview),
        ]),
      ),
      previewPath,
      dataUri: ({ src }) => {
        const asset = this.used.get(src);
        return asset && "svg" in asset ? drawingUri(asset.svg) : null;
      },
      phoneCopy: async (src, frame) => {
        const asset = this.used.get(src);
        // A page is still of use without it.
        return asset && "sizes" in asset ? this.converter.readPhoneCopy(asset, frame).catch(() => null) : null;
      },
    };
  }
}
