import { distance } from "fastest-levenshtein";
import { folded } from "./slug";

const LONGEST_NAME = 200;
const MOST_CHOICES_SHOWN = 20;

/** The choice that a slip of the fingers could have turned into this name. */
export function closest(name: string, choices: Iterable<string>): string | undefined {
  const typed = folded(name).slice(0, LONGEST_NAME);
  let best: string | undefined;
  let fewest = Math.min(4, Math.ceil(typed.length / 3)) + 1;
  for (const choice of choices) {
    const edits = distance(typed, folded(choice));
    if (edits < fewest) [best, fewest] = [choice, edits];
  }
  return best;
}

export function suggest(name: string, choices: readonly string[], otherwise?: string): string {
  const near =
    closest(name, choices) ?? choices.find((choice) => name.length > 3 && folded(choice).includes(folded(name)));
  if (near) return `Did you mean "${near}"?`;
  const more = choices.length > MOST_CHOICES_SHOWN ? " and so on" : "";
  return otherwise ?? `Use one of: ${choices.slice(0, MOST_CHOICES_SHOWN).join(", ")}${more}.`;
}
