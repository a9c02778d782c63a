// Word and WhatsApp both give a list as a run of lines, each with a marker and a depth.
import { latinDigits } from "~/domain/parse";

export interface ListLine {
  /** Any number that grows with the nesting. */
  depth: number;
  /** As it was shown: "•", "3." or "b)". */
  marker: string;
  html: string;
}

export function listHtml(lines: ListLine[]): string {
  const open: { depth: number; tag: string }[] = [];
  let html = "";
  const close = (): string => `</li></${open.pop()?.tag}>`;

  for (const line of lines) {
    // Word's second-level bullet is the letter o.
    const tag = /\p{Nd}|[\p{L}\p{M}][.)]/u.test(line.marker) ? "ol" : "ul";
    while ((open.at(-1)?.depth ?? -1) > line.depth) html += close();
    if (open.at(-1)?.depth === line.depth && open.at(-1)?.tag !== tag) html += close();
    if (open.at(-1)?.depth === line.depth) {
      html += "</li>";
    } else {
      const start = /(\d{1,3})\D*$/.exec(latinDigits(line.marker))?.[1] ?? "1";
      html += start === "1" ? `<${tag}>` : `<${tag} start="${start}">`;
      open.push({ depth: line.depth, tag });
    }
    html += `<li><p>${line.html}</p>`;
  }
  while (open.length > 0) html += close();
  return html;
}
