import { createHash } from "node:crypto";
import type { Fault } from "~/content/problem";
import type { Picture } from "~/domain/clinic";

/** A file under pictures/ that has been looked at: what pages get, and what it is made from. */
export type ImageAsset = Drawing | Photo;

export interface Drawing {
  picture: Picture;
  svg: string;
}

export interface Photo {
  picture: Picture;
  /** The original, from the content folder. */
  file: string;
  isHeic: boolean;
  /** Smallest first. Each is served at its path, and cached under the last part of it. */
  sizes: { path: string; width: number }[];
}

export type InspectedImage = ImageAsset | Fault;

/** An address that is safe anywhere and that changes with the content. */
export function addressStem(file: string, content: string | Buffer): string {
  const name = /([^/]*)\.\w+$/.exec(file.toLowerCase())?.[1] ?? "";
  const words = name.match(/[a-z\d]+/g)?.slice(0, 6) ?? [];
  return `/pictures/${[...words, createHash("sha256").update(content).digest("hex").slice(0, 10)].join("-").slice(-80)}`;
}
