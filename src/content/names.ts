import { slugOf } from "./spelling";

// Notepad adds ".txt" unasked.
export const TEXT_FILE = /\.(ya?ml|md|markdown)(\.txt)?$/i;
export const MARKDOWN_FILE = /\.(md|markdown)(\.txt)?$/i;

/** "Articles/My First Post.MD" is "articles/my-first-post". */
export function keyOf(file: string): string {
  return file.replace(TEXT_FILE, "").split("/").map(slugOf).join("/");
}
