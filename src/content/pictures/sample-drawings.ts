// Repaints the sample's drawings to suit the look. An owner's own drawing or logo is never touched.
import { type ColourScheme, schemeOf } from "~/domain/colour-schemes";
import type { Look } from "~/domain/look";
import { inspectDrawing } from "./drawings";
import type { Drawing, InspectedImage } from "./image-asset";

/** The hash that ends each one's address. After a drawing is changed, this file's test names the one to add. */
const SAMPLE_HASHES: string[] = `
  6f4cd1f57f 5f8d16584d 9b42101feb ae19c10598 e3ee6bc42a 40a3435a72 89b24d29bb a50eecc887 0f89b4fa73 c6e7ef595d
  5c4eee4342 a828b6ae4f c7c95e7e2b 3796b28fc9 301aff3316 aec5d82f17 7d8ca4a587 2503b18694 ba71cec823 a6624dc786
  607d5f1771 8060f0346f d4520ad09b 167c4cf632 7056b853a5 2c45ad3a15 b5750adf0f 24aecd3a55 bd47f66564 70fe2ff3aa
  325d48521f a04d1fcbd7 8e20ff9640 9d85204793 191d887888 0385928e16 c5dae432af cd89020bc4 8774d3d720 96bab0a1b1
  8314b27d71 1085b379dc 75b70333cf 964a8bcf34 62ea1ba5c4 483eeebee1 efddb11d74 70c144f50d 72726350ba`
  .trim()
  .split(/\s+/);

const LOGO_FRUIT = /<circle cx="32" cy="37" r="26" fill="#F78C1E"\/><path [^>]*>(<path [^>]*>)/;
const HERO_FRUIT = /<use href="#ho"[^>]*>/g;
const FLOOR = /(<path d="M0 \d+h\d+v\d+[Hh][-\d]+z" fill=")#(?:A3422A|84311E)/;
/** The first dark stroke on a floor is the furniture's shadow. Later ones are wood. */
const FLOOR_SHADOW = /(stroke=")#84311E/;
/** Walls and the hero's window frame share their colour with bone, so they are found by their shape. */
const WARM_WALL = /(<path d="M(?:0 0h|190 380V)[^"]*" fill=")#F4CDA1/;
/** The tags that colour a plant's leaves and the betel leaf, which stay green. */
const FOLIAGE =
  /(<g fill="#\w+"[^>]*>(?=<use href="#(?:\w+-|h|w)s")|<use href="#(?:\w+-|h|w)s"[^>]*>|<path d="M0 (?:70[CV]|96V-84)[^>]*>)/;

export function isSampleDrawing(image: InspectedImage): image is Drawing {
  return "svg" in image && SAMPLE_HASHES.some((hash) => image.picture.src.endsWith(`${hash}.svg`));
}

/** Teeth, gums, bone and decay are white, cream, pink, tan and oxide, so none of those is listed. */
function replacements({ tokens, art }: ColourScheme): Record<string, string> {
  return {
    "#12332B": tokens.ink,
    "#1B5A49": tokens.leaf,
    "#3B8A69": tokens["leaf-mid"],
    "#DFEEE1": tokens.mint,
    "#FDE8CF": tokens.plaster,
    "#788A82": tokens["line-strong"],
    "#93C6A6": art.tint,
    "#C5DFBE": art.paleTint,
    "#A9BDB6": art.steel,
    "#F78C1E": art.accent,
    "#DE6A10": art.accentShade,
    "#B95534": art.floorLit,
    "#FFF0DA": art.wallLit,
  };
}

function recoloured(svg: string, scheme: ColourScheme): string {
  const colours = replacements(scheme);
  const room = FLOOR.test(svg)
    ? svg
        .replace(FLOOR, `$1${scheme.tokens.floor}`)
        .replace(FLOOR_SHADOW, `$1${scheme.art.floorShade}`)
        .replace(WARM_WALL, `$1${scheme.art.paleTint}`)
    : svg;
  // Splitting on a group puts the foliage at the odd places.
  return room
    .split(FOLIAGE)
    .map((part, place) => (place % 2 ? part : part.replace(/#[\dA-F]{6}\b/g, (colour) => colours[colour] ?? colour)))
    .join("");
}

function repainted(svg: string, look: Look): string {
  const scheme = schemeOf(look);
  const isLogo = LOGO_FRUIT.test(svg);
  // The logo is an orange, which no other colour suits. Without the motifs it is the same tooth on a plain disc.
  if (isLogo && look.orangeMotifs) return svg;
  const disc = '<circle cx="32" cy="32" r="30" fill="#1B5A49"/><g transform="translate(-4.8 -10.5)scale(1.15)">$1</g>';
  const shapes = look.orangeMotifs ? svg : svg.replace(LOGO_FRUIT, disc).replace(HERO_FRUIT, "");
  return scheme ? recoloured(shapes, scheme) : shapes;
}

/** A repainted drawing has a new address, as browsers keep the old one for good. */
export function inLook(file: string, image: InspectedImage, look: Look): InspectedImage {
  if (!isSampleDrawing(image)) return image;
  const svg = repainted(image.svg, look);
  return svg === image.svg ? image : inspectDrawing(file, svg);
}
