import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { SAMPLE_CONTENT } from "~/config/settings";
import { listFolder } from "~/content/folder/listing";
import { takeSnapshot, withTexts } from "~/content/folder/snapshot";
import { fieldsOf, itemsOf, valueAt, withValueAt } from "~/domain/form-values";
import { LANGUAGES } from "~/domain/language";
import { ContentDraft, describeFile, splitKey } from "./draft";
import { schemaOf } from "./file-schemas";
import { toPlain } from "./plain";

const sample = await takeSnapshot(SAMPLE_CONTENT, (await listFolder(SAMPLE_CONTENT)).files, new Map());
const KEYS = [...new Set([...sample.keys()].map((file) => splitKey(file).key))].filter(schemaOf);
const draftOf = (files) => new ContentDraft(withTexts(new Map(), Object.entries(files)));
const edit = (draft, key, path, change) =>
  draft.update(key, (values) => withValueAt(values, path, change(valueAt(values, path))));
const textsOf = (draft) => Object.fromEntries(draft.changes().map(({ file, after }) => [file, after]));

function* partsOf(field, value, path = []) {
  yield { field, value, path };
  for (const [name, inner] of Object.entries(field.fields ?? {}))
    yield* partsOf(inner, fieldsOf(value)[name], [...path, name]);
  for (const [index, item] of itemsOf(value).entries()) yield* partsOf(field.item, item.value, [...path, index]);
}

const PARTS = KEYS.flatMap((key) =>
  [...partsOf(describeFile(key), new ContentDraft(sample).values(key))].map((part) => ({ key, ...part })),
);
const anyOf = (parts) => fc.nat(parts.length - 1).map((index) => parts[index]);

/** The lines that are left once the start and end that two texts share are taken off. */
function changedLines({ before, after }) {
  const [old, now] = [before, after].map((text) => text.split("\n"));
  while (old.length > 0 && old[0] === now[0]) [old, now].map((lines) => lines.shift());
  while (old.length > 0 && old.at(-1) === now.at(-1)) [old, now].map((lines) => lines.pop());
  return { old, now };
}

const words = fc
  .array(
    fc.constantFrom(..."\"'“”‘’#:-*&!|>%@`[]{},\\?~", " ", " #", ": ", "\n", "\n\n", "no", "12", "दात", "null", "a"),
    { maxLength: 12 },
  )
  .map((pieces) => pieces.join("").trim())
  .filter(Boolean);

test("opening and saving any sample file leaves its bytes as they were", () => {
  expect(KEYS.length).toBeGreaterThan(45);
  const draft = new ContentDraft(sample);
  for (const key of KEYS) draft.change(key, draft.values(key), JSON.parse(JSON.stringify(draft.values(key))));
  expect(draft.changes()).toEqual([]);
});

test("changing one value changes only its lines, and it reads back as typed, also as standard YAML", async () => {
  const leaves = PARTS.filter(({ field, value }) => field.translated && field.kind !== "markdown" && value.en);
  const property = fc.property(
    anyOf(leaves),
    fc.constantFrom(...LANGUAGES),
    words,
    ({ key, path, value }, language, typed) => {
      fc.pre(value[language] !== undefined && value[language] !== typed);
      const draft = new ContentDraft(sample);
      const expected = withValueAt(draft.values(key), path, { ...value, [language]: typed });
      draft.change(key, draft.values(key), expected);
      const [change, ...others] = draft.changes();
      expect([splitKey(change.file), others]).toEqual([{ key, language }, []]);
      const field = describeFile(key);
      expect(toPlain(field, draft.values(key), language)).toEqual(toPlain(field, expected, language));

      const { old } = changedLines(change);
      const stays = old
        .join(" ")
        .replace(/^[ -]*([\w-]+: *)?([>|]-?)?/, "")
        .replace(/\s+/g, " ")
        .trim();
      // An item that was written on one line is written again whole.
      if (!/^\{ |^\[/.test(stays))
        expect(value[language].replace(/\s+/g, " ")).toContain(stays.replace(/^"|"$|\\/g, ""));
      const yaml = change.file.endsWith(".md") ? change.after.split(/^---$/m)[1] : change.after;
      expect(JSON.stringify(parse(yaml, { schema: "failsafe" }))).toContain(JSON.stringify(typed));
    },
  );
  await fc.assert(property, { numRuns: 400 });
});

test("items can be reordered, dropped and copied, and each keeps its translations and the file its notes", async () => {
  const lists = PARTS.filter(({ value }) => itemsOf(value).length > 1);
  const property = fc.property(
    anyOf(lists),
    fc.uniqueArray(fc.nat(7), { minLength: 1 }),
    ({ key, path, value, field }, order) => {
      const items = order.map((place) => value.items[place] ?? { id: `copy-${place}`, value: value.items[0].value });
      const draft = new ContentDraft(sample);
      const expected = withValueAt(draft.values(key), path, { items });
      draft.change(key, draft.values(key), expected);
      for (const language of LANGUAGES)
        expect(toPlain(field, valueAt(draft.values(key), path), language)).toEqual(toPlain(field, { items }, language));
      expect(toPlain(describeFile(key), draft.values(key), "en")).toEqual(toPlain(describeFile(key), expected, "en"));
      for (const { before, after } of draft.changes()) expect(after.match(/^#.*/gm)).toEqual(before.match(/^#.*/gm));
    },
  );
  await fc.assert(property, { numRuns: 200 });
});

test("a file as people type it keeps its line ends, spellings and notes", () => {
  const typed = ["# Mine", "Consultation:   Rs. 300/- # since May", "ways to pay:", "- Cash", "- UPI: any app", ""];
  const draft = draftOf({ "Fees.YML": typed.join("\r\n") });
  edit(draft, "fees", ["consultation"], () => ({ en: "400" }));
  edit(draft, "fees", ["waysToPay"], ({ items }) => ({ items: [...items, { id: "+1", value: { en: "Cards" } }] }));
  const expected = ["# Mine", "Consultation: 400 # since May", ...typed.slice(2, -1), "- Cards", ""];
  expect(textsOf(draft)).toEqual({ "Fees.YML": expected.join("\r\n") });
});

test("hours are written as an owner would type them, and read back the same", () => {
  const rules = [
    {
      days: [0, 1, 2, 4],
      weeks: [],
      spans: [
        { from: 0, to: 720 },
        { from: 1110, to: 1440 },
      ],
    },
    { days: [5], weeks: [1, 3], spans: [{ from: 600, to: 840 }] },
  ];
  const draft = draftOf({ "clinic.yaml": "name: A\n" });
  edit(draft, "clinic", ["officeHours"], () => ({ en: JSON.stringify(rules) }));
  expect(textsOf(draft)["clinic.yaml"]).toBe(
    "name: A\nofficeHours:\n  Mon, Tue, Wed, Fri: 00:00 - 12 pm, 6:30 pm - midnight\n  1st & 3rd Sat: 10 am - 2 pm\n",
  );
  expect(JSON.parse(valueAt(draft.values("clinic"), ["officeHours"]).en)).toEqual(rules);
});

test.each([
  [
    "different fields",
    "consultation: 1\nwaysToPay: [A, Z]\n",
    ["consultation"],
    "consultation: X\nwaysToPay: [A, Z]\n",
    0,
  ],
  [
    "different items",
    "consultation: 1\nwaysToPay: [A, Z]\n",
    ["waysToPay", 0],
    "consultation: 1\nwaysToPay: [ X, Z ]\n",
    0,
  ],
  [
    "the same field",
    "consultation: 2\nwaysToPay: [A, B]\n",
    ["consultation"],
    "consultation: X\nwaysToPay: [A, B]\n",
    1,
  ],
  [
    "an item and the order",
    "consultation: 1\nwaysToPay: [B, A]\n",
    ["waysToPay", 0],
    "consultation: 1\nwaysToPay: [ X, B ]\n",
    1,
  ],
])("two people change %s", (_, theirs, path, merged, conflicts) => {
  const before = draftOf({ "fees.yaml": "consultation: 1\nwaysToPay: [A, B]\n" }).values("fees");
  const draft = draftOf({ "fees.yaml": theirs });
  draft.change("fees", before, withValueAt(before, path, { en: "X" }));
  expect([textsOf(draft)["fees.yaml"], draft.conflicts.length]).toEqual([merged, conflicts]);
});
