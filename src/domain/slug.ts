/** Equal for "officeHours", "Office hours" and "office_hours". */
export function folded(name: string): string {
  return slugOf(name).replaceAll("-", "");
}

/** "Dharam Peth (new)" becomes "dharam-peth-new". Letters of any script stay. */
export function slugOf(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-") ?? "";
}
