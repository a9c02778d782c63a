import { field } from "~/content/fields/define";
import { labelled } from "~/content/fields/describe";
import { group, named, oneOf, orElse, yesNo } from "~/content/fields/kinds";
import { quoted } from "~/content/problem";
import { COLOUR_SCHEMES } from "~/domain/look";

const ACROSS: Record<string, number> = { left: 0, right: 100 };
const DOWN: Record<string, number> = { top: 0, bottom: 100 };

/** "top left" or "30, 20", as CSS's object-position. */
const focalPoint = field("focal-point", (typed, refuse) => {
  const parts = typed
    .toLowerCase()
    .split(/[\s,%-]+/)
    .filter(Boolean);
  const [x, y] = parts.map(Number);
  if (parts.length === 2 && [x, y].every((one = -1) => one >= 0 && one <= 100)) return `${x}% ${y}%`;
  const across = parts.flatMap((word) => ACROSS[word] ?? []);
  const down = parts.flatMap((word) => DOWN[word] ?? []);
  const isWords = parts.every((word) => /^(left|right|top|bottom|cent(re|er)|middle)$/.test(word));
  if (isWords && across.length < 2 && down.length < 2) return `${across[0] ?? 50}% ${down[0] ?? 50}%`;
  return refuse({
    message: `${quoted(typed.trim())} is not a place in a picture.`,
    fix: 'Write "top", "bottom left" and so on, or how far across and down it is in percent, as in "30, 20".',
  });
});

export const lookFile = group({
  colours: labelled("Colour scheme", orElse(oneOf(COLOUR_SCHEMES), "orange")),
  orangeMotifs: labelled("Show sprigs and slices of orange", orElse(yesNo, "yes")),
  focus: labelled(
    "Focal point",
    named(focalPoint, 0),
    "For each photo's file name, the part that must stay in view when it is cropped.",
  ),
});
