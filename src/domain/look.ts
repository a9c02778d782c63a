export const COLOUR_SCHEMES = ["orange", "blue", "green", "plum"] as const;

export interface Look {
  colours: (typeof COLOUR_SCHEMES)[number];
  /** The sprigs and slices of orange. */
  orangeMotifs: boolean;
}
