import { expect, test } from "vitest";
import { htmlFromText } from "./pasted-text";

const item = (words, inside = "") => `<li><p>${words}</p>${inside}</li>`;

test.each([
  [
    "*Rinse* _gently_, ~not~ *_hard_*",
    "<strong>Rinse</strong> <em>gently</em>, <s>not</s> <strong><em>hard</em></strong>",
  ],
  ["*a* and *b* and **c**", "<strong>a</strong> and <strong>b</strong> and <strong>c</strong>"],
  ["*दात घासा* रोज", "<strong>दात घासा</strong> रोज"],
  ["2*3*4, a * b * c, first_name_here, ~5 to ~6, ₹500*", "2*3*4, a * b * c, first_name_here, ~5 to ~6, ₹500*"],
  ["https://example.com/_a_/b", "https://example.com/_a_/b"],
  ["<script>a && b</script>", "&lt;script>a &amp;&amp; b&lt;/script>"],
  ["12 Temple Road\r\nSadar", "12 Temple Road<br>Sadar"],
  ["1.5 mm\n-5 degrees\n1986. We opened", "1.5 mm<br>-5 degrees<br>1986. We opened"],
  ["Open 12/03, 10:15 - note: closed", "Open 12/03, 10:15 - note: closed"],
])("%j is one paragraph", (text, html) => {
  expect(htmlFromText(text)).toBe(`<p>${html}</p>`);
});

test.each([
  "[12/03, 10:15] Dr Asha: ",
  "[12/03, 10:15\u202Fam] +91 98765 43210: ",
  "\u200E[12/03/27, 10:15:22 AM] आशा: ",
  "[10:15 pm, 12/3/2027] Asha: ",
  "[१२/०३, १०:१५] आशा: ",
  "12/03/2027, 10:15 - Asha: ",
])("each message loses its %j", (prefix) => {
  expect(htmlFromText(`${prefix}Note: rinse\n${prefix}Then spit`)).toBe("<p>Note: rinse</p><p>Then spit</p>");
});

test("lists keep their kind, their nesting and their first number", () => {
  expect(htmlFromText("- a\n• b\n* c\no\td")).toBe(
    `<ul>${item("a")}${item("b")}${item("c", `<ul>${item("d")}</ul>`)}</ul>`,
  );
  expect(htmlFromText("३. a\n\n४.b\n   - c")).toBe(
    `<ol start="3">${item("a")}${item("b", `<ul>${item("c")}</ul>`)}</ol>`,
  );
});

test("Word's paragraphs stay apart, though only a line end parts them", () => {
  const sentence = "This sentence is long enough to be a whole paragraph.";
  expect(htmlFromText(`${sentence}\nNext\n> Said`)).toBe(
    `<p>${sentence}</p><p>Next</p><blockquote><p>Said</p></blockquote>`,
  );
});
