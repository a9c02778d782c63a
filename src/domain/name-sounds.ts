// How a name sounds, so that its Devanagari and Latin spellings can find each other.

function letters(list: string): Record<string, string> {
  return Object.fromEntries(list.split(" ").map((pair) => [pair.charAt(0), pair.slice(1)]));
}

const CONSONANTS = letters(
  "कk खk गg घg ङn चch छch जj झj ञn टt ठt डd ढd णn तt थt दd धd नn पp फf बb भb मm यy रr लl ळl वv शs षs सs हh",
);
const VOWEL_SIGNS = letters("ाa िi ीi ुu ूu ेe ैai ोo ौau ॉo ॅa ्");
const OTHER_LETTERS = letters("अa आa इi ईi उu ऊu एe ऐai ओo औau ऑo ॲa ऍa ंn ँn ः");

/** Marathi and Hindi read these differently: Amruta and Amrita, Chopda and Chopra. So with Onkar and Omkar, and a final nasal may go unwritten. */
const READINGS: [letter: RegExp, ...readings: string[]][] = [
  [/ृ/g, "्रि", "्रु"],
  [/ऋ/g, "रि", "रु"],
  [/[डढ]\u093c/g, "ड", "र"],
  [/ॅ/g, "ा", "े"],
  [/ं(?=[कह])/g, "ं", "म्"],
  [/[ंँ]$/g, "ं", ""],
];

/** In order. They drop whatever two people would spell differently: "a", a vowel's length, a breath, a doubled letter. */
const SIMPLER: [RegExp, string][] = [
  [/dny|gny|jny?|gy/g, "gy"],
  [/^mohd$/, "mohammad"],
  [/^hr/, "r"],
  [/que?$|qu(?=[ie])/g, "ki"],
  [/ede$/, "ade"],
  [/x/g, "ks"],
  [/c(?=[eiy])/g, "s"],
  [/q|ck|c(?!c?h)/g, "k"],
  [/ph/g, "f"],
  [/z/g, "j"],
  [/n(gh?|h)$/g, "n"],
  [/(?<=[^aeiouy])h+/g, ""],
  [/ee/g, "i"],
  [/(?<!^)a/g, ""],
  [/(?<!^)e(?=[hr]|d$)/g, ""],
  [/m(?=[bpf])/g, "n"],
  [/[ey]/g, "i"],
  [/[ovw]/g, "u"],
  [/(.)\1+/g, "$1"],
];

export function isDevanagari(word: string): boolean {
  return /\p{Script=Devanagari}/u.test(word);
}

function inLatin(word: string): string {
  return [...word.replaceAll("\u093c", "")]
    .map((letter, index, all) => {
      const consonant = CONSONANTS[letter];
      const hasVowel = (all[index + 1] ?? "्") in VOWEL_SIGNS;
      return consonant ? consonant + (hasVowel ? "" : "a") : (VOWEL_SIGNS[letter] ?? OTHER_LETTERS[letter] ?? "");
    })
    .join("");
}

/** "Meera", "Mira" and "मीरा" all give ["mir"]. The word is in small letters, decomposed. Empty for any other script. */
export function soundsOf(word: string): string[] {
  let spellings = [word];
  if (isDevanagari(word)) {
    for (const [letter, ...readings] of READINGS)
      spellings = [...new Set(spellings.flatMap((one) => readings.map((reading) => one.replace(letter, reading))))];
    spellings = spellings.map(inLatin);
  }
  const sounds = spellings.filter((one) => /^[a-z]+$/.test(one));
  return [...new Set(sounds.map((one) => SIMPLER.reduce((text, [from, to]) => text.replace(from, to), one)))];
}
