import { createHash } from "node:crypto";
import { slugOf } from "~/domain/slug";

// Notepad adds ".txt" unasked.
export const TEXT_FILE = /\.(ya?ml|md|markdown)(\.txt)?$/i;
export const MARKDOWN_FILE = /\.(md|markdown)(\.txt)?$/i;

/** "Articles/My First Post.MD" is "articles/my-first-post". */
export function keyOf(file: string): string {
  return file.replace(TEXT_FILE, "").split("/").map(addressPart).join("/");
}

/** Addresses stay in plain letters, which every host and chat app passes on whole. A code stands for other scripts. */
export function addressPart(name: string): string {
  const slug = slugOf(name.normalize("NFD").replace(/[\u0300-\u036f]/g, ""));
  if (/^[a-z\d-]*$/.test(slug)) return slug;
  const code = createHash("sha256").update(slug).digest("hex").slice(0, 8);
  return [...(slug.match(/[a-z\d]+/g) ?? []), code].join("-");
}
