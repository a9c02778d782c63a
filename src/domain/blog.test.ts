import fc from "fast-check";
import { expect, test } from "vitest";
import { blogPath, indexEntry, pageCount, readFilter, searchArticles, WHOLE_BLOG } from "./blog";

const entry = (slug, title, category, body) =>
  indexEntry({ slug, title, excerpt: `About ${slug}`, category, categoryName: category }, body);
const index = [
  entry("gums", "Sore gums", "Preventive Care", "A child's brush costs ₹50 (or less)."),
  entry("caps", "Crowns", "Restorative", "दात वाचवा"),
];
const found = (filter) => searchArticles(index, { ...WHOLE_BLOG, ...filter }).articles.map(({ slug }) => slug);
const filterAt = (address) => {
  const { pathname, searchParams } = new URL(address, "http://localhost");
  return readFilter(pathname, searchParams);
};

test.each([
  ["ORE  GUM", ["gums"]],
  ["about caps", ["caps"]],
  ["child’s", ["gums"]],
  ["₹50 (or", ["gums"]],
  ["restor", ["caps"]],
  ["वाचवा", ["caps"]],
  [" \t", ["gums", "caps"]],
  [".*", []],
  ["gums about", []],
])("a search for %j finds %j", (search, slugs) => {
  expect(found({ search })).toEqual(slugs);
});

test("a category must match exactly, and narrows a search", () => {
  expect(found({ category: "Restorative" })).toEqual(["caps"]);
  expect(found({ category: "Restor" })).toEqual([]);
  expect(found({ category: "Restorative", search: "gums" })).toEqual([]);
});

test("the pages hold every article once, and a page past the end is the last", () => {
  fc.assert(
    fc.property(fc.nat(70), (count) => {
      const many = Array.from({ length: count }, (_, at) => entry(`a${at}`, "", "", ""));
      const at = (page) => searchArticles(many, { ...WHOLE_BLOG, page });
      const pages = Array.from({ length: pageCount(count) }, (_, before) => at(before + 1));
      expect(pages.flatMap(({ articles }) => articles)).toEqual(many.map(({ summary }) => summary));
      expect(at(99)).toEqual(pages.at(-1));
    }),
  );
});

test("a filter survives its address", () => {
  const words = fc.string().map((typed) => typed.trim().replace(/ +/g, " "));
  const filters = fc.record({ search: words, category: words, page: fc.integer({ min: 1, max: 30 }) });
  fc.assert(fc.property(filters, (filter) => void expect(filterAt(blogPath(filter))).toEqual(filter)));
});

test.each(["0", "-3", "two", ""])("page %j is the first", (page) => {
  expect(filterAt(`/blog?search=a&page=${page}`).page).toBe(1);
});
