// The sample with dentists' days, chairs and lengths stated.

const stating = (id, lines) => (text) => text.replace(`\n${id}:\n`, `\n${id}:\n${lines}\n`);

/**
 * "lead" works everywhere and does everything. "root-canals" does root canals at Itwari on Monday, Wednesday and
 * Friday evenings. "gums" is at Jaripatka. "smiles" fits braces at Itwari on the first and third Saturday mornings.
 */
export const DIARY_EDITS = {
  "team.yaml": (text) =>
    [
      stating(
        "root-canals",
        "  treatments: [root-canal]\n  worksAt:\n    - branch: itwari\n      hours:\n        Mon, Wed, Fri: 6-9 pm",
      ),
      stating("gums", "  worksAt:\n    - branch: jaripatka"),
      stating(
        "smiles",
        "  treatments: [metal-braces]\n  worksAt:\n    - branch: itwari\n      hours:\n        1st & 3rd Sat: 10 am - 1 pm",
      ),
    ].reduce((all, edit) => edit(all), text),
  "clinic.yaml": (text) => text.replace("    name: Itwari\n", "    name: Itwari\n    chairs: 2\n"),
  "booking.yaml": (text) =>
    text.replace(
      "\nlengths:\n",
      `\nlengths:
  - { treatment: routine-checkup, minutes: 15 }
  - { treatment: filling, minutes: 30 }
  - { treatment: metal-braces, minutes: 30 }
  - { treatment: root-canal, minutes: 45 }\n`,
    ),
};
