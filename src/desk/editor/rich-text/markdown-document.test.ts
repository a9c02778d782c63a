import { readdirSync, readFileSync } from "node:fs";
import { getSchema } from "@tiptap/core";
import { Fragment } from "@tiptap/pm/model";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { renderMarkdown } from "~/content/fields/markdown";
import { scopes } from "~/content/fields/scope";
import { extensionsFor } from "./extensions";
import { openMarkdown } from "./markdown-document";

const facts = ["{clinic.phone}", "{clinic.name}", "{clinic.email}"].map((value) => ({ value, label: value }));
const schema = getSchema(extensionsFor(facts, (name) => name));
const open = (markdown) => openMarkdown(markdown, schema, facts);

/** Saved by an editor that has no source to keep. */
const written = (doc) => open("").save(doc);
const paragraph = (...content) => schema.node("paragraph", null, content);
const docOf = (...blocks) => schema.node("doc", null, blocks);

const scope = {
  placeholders: new Map([["clinic.phone", "PHONE"]]),
  link: (address) => address,
  localLink: (href) => ({ href }),
  picture: (src) => ({ src, width: 1, height: 1 }),
};
const rendered = (markdown) => scopes.run(scope, () => renderMarkdown(markdown, () => {})).html;

const samples = readdirSync("content", { recursive: true })
  .filter((file) => file.endsWith(".md"))
  .map((file) => [file, readFileSync(`content/${file}`, "utf8").replace(/^---\n.*?\n---\n+/s, "")]);

test.each(samples)("%s keeps its text when added to, and its look when written afresh", (_, body) => {
  const { doc, save } = open(body);
  doc.check();
  expect(save(doc)).toBe(body);
  expect(save(doc.copy(doc.content.addToEnd(paragraph(schema.text("More.")))))).toBe(`${body}\nMore.\n`);
  expect(rendered(written(doc))).toBe(rendered(body));
  // A claim is recognised by its words, even in a block that was changed elsewhere.
  const prose = (markdown) => markdown.split("\n").filter((line) => !line.startsWith("|"));
  expect(prose(written(doc))).toEqual(prose(body));
});

test.each([
  "12 Temple Road\nSadar\nNagpur",
  "This line is long enough that its end was only a wrapping\nand this one is short\nso it is kept.",
  "> Short\n> lines\n>\n> - in a quote",
  "• One\n• Two\n  ◦ Inside",
  "- Wide\n\n- gaps\n\n  Second paragraph",
  "3. Three\n4. Four\n   - Inside\n\n1) Another list",
  "- One list\n\n* and another",
  "**Note: **rinse and **Also:**spit",
  "**Bold with _italic_ inside** and **more**, un*believ*able, ~~gone~~",
  "| Left | Middle | Right |\n|:--|:-:|--:|\n| a \\| b | **c** | {clinic.phone} |\n| | | |",
  '![The desk](front desk.jpg) and [![Door](photos/door%201.jpg "Ours")](/clinics)',
  "[Call {clinic.phone}](tel:{clinic.phone}), {{ Clinic.Phone }} and <https://example.com/a_(b)>",
  "See [the fees][fees].\n\n[fees]: /fees",
  "Title\n=====\n\n#### Deep\n\n---\n\n`a * b`\n\n```\ncode\n```\n\n    indented",
  "<script>alert(1)</script> &amp;amp; 5 < 6",
  "## दातांची काळजी\n\n**दात**ांना *रोज* घासा.\r\nदोनदा.",
])("what the site reads survives being written afresh: %j", (source) => {
  expect(rendered(written(open(source).doc))).toBe(rendered(source));
});

test("only the changed block is rewritten", () => {
  const [before, after] = ["Title\n-----\n\n* one\n* two", "|a|b|\n|-|-|\n|[c][fees]|__d__|\n\n[fees]: /fees\n"];
  const { doc, save } = open(`${before}\n\nOld *words*\n\n${after}`);
  const edited = doc.copy(doc.content.replaceChild(2, paragraph(schema.text("New words"))));
  expect(save(edited)).toBe(`${before}\n\nNew words\n\n${after}`);
});

test("two lists stay two when the paragraph between them goes", () => {
  const { doc, save } = open("- one\n\nBetween\n\n- two\n");
  expect(save(docOf(doc.child(0), doc.child(2)))).toBe("- one\n\n+ two\n");
});

test("ordinary punctuation is not escaped, and empty blocks are left out", () => {
  const text = "Pain < 2 days & swelling (mild) [see below], first_name, #1, ~5 mm, 1.5 - 2 | 50%!";
  expect(written(docOf(paragraph(), paragraph(schema.text(text)), paragraph(schema.text("  "))))).toBe(`${text}\n`);
  expect(open("Words").save(docOf(paragraph()))).toBe("");
});

const TYPED = [
  ...'*_#<>[]()!\\`~|&-+=:.•" a1दां😀',
  "**",
  "1. ",
  "&amp;",
  "<b>",
  "https://a.in",
  "a@b.in",
  "](a b)",
  " ",
];
const MARKS = ["bold", "italic", "strike"].map((name) => schema.mark(name));
const words = fc
  .tuple(
    fc.array(fc.constantFrom(...TYPED), { minLength: 1, maxLength: 4 }),
    fc.subarray([schema.mark("link", { href: "/fees" }), ...MARKS]),
  )
  .map(([parts, marks]) => schema.text(parts.join(""), marks));
const inline = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: words },
    fc.constant(schema.node("hardBreak")),
    fc.subarray(MARKS).map((marks) => schema.node("fact", { value: "{clinic.phone}" }, [], marks)),
  ),
  { maxLength: 6 },
);
const PLACES = [
  (content) => paragraph(...content),
  (content) => schema.node("heading", { level: 2 }, content),
  (content) => schema.node("blockquote", null, paragraph(...content)),
  (content) => schema.node("bulletList", null, schema.node("listItem", null, paragraph(...content))),
  (content) =>
    schema.node("table", null, schema.node("tableRow", null, schema.node("tableCell", null, paragraph(...content)))),
];

/** Each visible character with its marks, after the kind of block that it is in. */
function characters(doc) {
  const found = [];
  doc.descendants((node, at) => {
    const style = `${doc.resolve(at).depth}${doc.resolve(at).parent.type.name} ${node.marks.map(({ type }) => type.name)}`;
    for (const character of node.text ?? node.attrs.value ?? "")
      if (character.trim()) found.push(`${character} ${style}`);
  });
  return found;
}

test("whatever is typed, however it is formatted, is read back the same", async () => {
  await fc.assert(
    fc.property(inline, fc.constantFrom(...PLACES), (content, place) => {
      const doc = docOf(place(Fragment.fromArray(content).content));
      const markdown = written(doc);
      expect(characters(open(markdown).doc), markdown).toEqual(characters(doc));
    }),
    { numRuns: 2000 },
  );
});
