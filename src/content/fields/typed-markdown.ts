// Markdown as people type or paste it, rewritten into standard Markdown. Every line stays on its line.

/** A longer line was only wrapped. A shorter one, as in an address, ends where it was ended. */
const SHORT_LINE = 45;

/** Word's bullets, one of which is a private character of its Symbol font. A line that starts with one is a list item. */
export const BULLETS = "•●▪◦‣·\uF0B7\uF0A7";
const BULLET_LINE = new RegExp(`^( *)[${BULLETS}][ \\t]*`, "gm");

/** Markdown needs <> around an address with spaces, as in ![Desk](front desk.jpg). */
function bracketSpacedAddresses(source: string): string {
  return source.replace(/\]\(((?:[^()<>"\n]|\(\w{1,20}\)){1,300})\)/g, (whole, address: string) =>
    address.trim().includes(" ") ? `](<${address.trim()}>)` : whole,
  );
}

/** "**Note: **rinse" and "**Note:**rinse" both mean "**Note:** rinse". */
function tightenBold(source: string): string {
  return source.replace(
    /(\*{2,})(.+?)(\*{2,})(?=(.?))/g,
    (whole, open: string, inside: string, close: string, next: string) => {
      const words = inside.trim();
      if (!words || open + close !== "****") return whole;
      const endsInSpace = inside.endsWith(" ") || (/\p{P}$/u.test(words) && /[\p{L}\p{N}]/u.test(next));
      return `${inside.startsWith(" ") ? " " : ""}**${words}**${endsInSpace && next ? " " : ""}`;
    },
  );
}

export function standardMarkdown(typed: string): string {
  return tightenBold(bracketSpacedAddresses(typed).replace(BULLET_LINE, "$1- "));
}

/** A longer line of an address is known by its capitals. */
export function endsItsLine(line: string): boolean {
  const words = line.trim().split(/\s+/);
  const capitals = words.filter((word) => /^[\p{Lu}\d#]/u.test(word));
  return line.trim().length < SHORT_LINE || (line.includes(",") && capitals.length > words.length * 0.75);
}
