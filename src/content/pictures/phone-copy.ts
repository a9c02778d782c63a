// The copy of a photo that goes inside a page, so that a phone shows it without a second round trip.
import { basename } from "node:path";
import type { Picture } from "~/domain/clinic";

/** A frame on a phone, at two pixels to each of CSS's, and the part of the photo to keep in it. */
export type PhoneFrame = Pick<Picture, "width" | "height" | "focus">;

/** Every 10 kB delays the photo by 50 ms on a slow network. Below the last quality it would look soft, so that one may be larger. */
const BUDGET_BYTES = 14_000;
const QUALITIES: number[] = [50, 44, 38];

function focusOf({ focus = "50% 50%" }: PhoneFrame): number[] {
  return focus.split(" ").map((part) => Number.parseFloat(part));
}

/** It starts with the cached name of the photo's largest size, and is kept as long as that is. */
export function phoneCopyName({ src }: Picture, frame: PhoneFrame): string {
  return `${basename(src)}-${[frame.width, frame.height, ...focusOf(frame)].join("-")}.avif`;
}

/** Crops as object-fit and object-position would, and never enlarges. */
export async function makePhoneCopy(largest: Buffer, picture: Picture, frame: PhoneFrame): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  const scale = Math.min(picture.width / frame.width, picture.height / frame.height);
  const [width = 1, height = 1] = [frame.width, frame.height].map((side) => Math.max(1, Math.round(side * scale)));
  const [across = 50, down = 50] = focusOf(frame);
  const left = Math.round(((picture.width - width) * across) / 100);
  const top = Math.round(((picture.height - height) * down) / 100);
  const cropped = sharp(largest).extract({ left, top, width, height }).resize(Math.min(width, frame.width));

  let copy = largest;
  for (const quality of QUALITIES) {
    copy = await cropped.clone().avif({ quality, effort: 3, chromaSubsampling: "4:2:0" }).toBuffer();
    if (copy.length <= BUDGET_BYTES) break;
  }
  return copy;
}
