import type { Look } from "./look";

/**
 * A scheme's values for the tokens of the same name in theme.css. White, rose, oxide and the error colours are
 * not among them: they mean pain, an emergency or a mistake in every scheme.
 */
interface Tokens {
  paper: string;
  plaster: string;
  mint: string;
  sun: string;
  sky: string;
  leaf: string;
  "leaf-mid": string;
  ink: string;
  soft: string;
  orange: string;
  "orange-light": string;
  line: string;
  "line-strong": string;
  floor: string;
}

export interface ColourScheme {
  tokens: Tokens;
  /** Tints that only the sample's drawings use. */
  art: Record<"floorLit" | "floorShade" | "wallLit" | "tint" | "paleTint" | "steel" | "accent" | "accentShade", string>;
}

/** Orange is theme.css as it stands. */
export const SCHEMES: Record<Exclude<Look["colours"], "orange">, ColourScheme> = {
  // Indigo and marigold on a limewashed wall.
  blue: {
    tokens: {
      paper: "#fbfcfe",
      plaster: "#dfecf9",
      mint: "#e0f1f3",
      sun: "#ffd878",
      sky: "#fff4d6",
      leaf: "#1a4577",
      "leaf-mid": "#3f80bf",
      ink: "#11274a",
      soft: "#475a73",
      orange: "#f9b233",
      "orange-light": "#fcc55f",
      line: "#dce5ef",
      "line-strong": "#6f8199",
      floor: "#245a92",
    },
    art: {
      floorLit: "#356ea8",
      floorShade: "#1a4473",
      wallLit: "#edf5fd",
      tint: "#9cc4e8",
      paleTint: "#c3dbf2",
      steel: "#abbacb",
      accent: "#f5a524",
      accentShade: "#d9830f",
    },
  },
  // Forest and lime on sage.
  green: {
    tokens: {
      paper: "#fbfdf7",
      plaster: "#e6f1d8",
      mint: "#ddf0e7",
      sun: "#dfeb94",
      sky: "#faf4d2",
      leaf: "#1b5538",
      "leaf-mid": "#43905c",
      ink: "#14301f",
      soft: "#485f4f",
      orange: "#b0d64a",
      "orange-light": "#c3e26c",
      line: "#dfe7d3",
      "line-strong": "#728674",
      floor: "#356840",
    },
    art: {
      floorLit: "#487d50",
      floorShade: "#265031",
      wallLit: "#f2f8e8",
      tint: "#9fcb9a",
      paleTint: "#c9e2b4",
      steel: "#adbdb0",
      accent: "#eaa928",
      accentShade: "#c98714",
    },
  },
  // Plum and apricot on blush.
  plum: {
    tokens: {
      paper: "#fffafb",
      plaster: "#f7e5ed",
      mint: "#eee8f7",
      sun: "#fbd2a8",
      sky: "#fff1dc",
      leaf: "#58295c",
      "leaf-mid": "#985c9c",
      ink: "#321630",
      soft: "#655068",
      orange: "#f8a870",
      "orange-light": "#fabb8e",
      line: "#eddfe6",
      "line-strong": "#8f7a90",
      floor: "#763761",
    },
    art: {
      floorLit: "#8c4a75",
      floorShade: "#5b284b",
      wallLit: "#fcf1f6",
      tint: "#cba8d4",
      paleTint: "#e4c9e2",
      steel: "#bdb2c4",
      accent: "#f29a52",
      accentShade: "#d67635",
    },
  },
};

/** Null for orange, which overrides nothing. */
export function schemeOf({ colours }: Look): ColourScheme | null {
  return colours === "orange" ? null : SCHEMES[colours];
}
