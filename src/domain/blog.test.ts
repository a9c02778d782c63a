import * as fc from "fast-check";
import { expect, test } from "vitest";
import { blogPath, pageCount, readFilter, searchBlog, WHOLE_BLOG } from "./blog";
import { indexEntry } from "./blog-search";

const entry = (slug, title, category, body) =>
  indexEntry({ slug, category }, [title, `About ${slug} ${category}`, body]);
const articles = [
  entry("gums", "Sore gums", "Preventive Care", "A child's brush costs ₹50 (or less)."),
  entry("caps", "Crowns", "Restorative", "दात वाचवा"),
];
const found = (filter) =>
  searchBlog({ articles, treatments: [] }, { ...WHOLE_BLOG, ...filter }).articles.map(({ slug }) => slug);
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
  ["gums about", ["gums"]],
  ["how much does a brush cost?", ["gums"]],
  ["childs brush", ["gums"]],
  ["वाचवा दात", ["caps"]],
  ["gums crowns", []],
])("a search for %j finds %j", (search, slugs) => {
  expect(found({ search })).toEqual(slugs);
});

test("a category must match exactly, and narrows a search", () => {
  expect(found({ category: "Restorative" })).toEqual(["caps"]);
  expect(found({ category: "Restor" })).toEqual([]);
  expect(found({ category: "Restorative", search: "gums" })).toEqual([]);
});

test("the pages hold every article once, and a page past the end is the last", async () => {
  await fc.assert(
    fc.property(fc.nat(70), (count) => {
      const many = Array.from({ length: count }, (_, at) => entry(`a${at}`, "", "", ""));
      const at = (page) => searchBlog({ articles: many, treatments: [] }, { ...WHOLE_BLOG, page });
      const pages = Array.from({ length: pageCount(count) }, (_, before) => at(before + 1));
      expect(pages.flatMap(({ articles }) => articles)).toEqual(many.map(({ item }) => item));
      expect(at(99)).toEqual(pages.at(-1));
    }),
  );
});

test("at most three treatments come with a search, and none with the whole list", () => {
  const treatments = ["a", "b", "c", "d"].map((to) => indexEntry({ to }, ["Gum care", "", ""]));
  const shown = (search) => searchBlog({ articles, treatments }, { ...WHOLE_BLOG, search }).treatments.length;
  expect(["gums", "gum care prices", "price", "crowns", ""].map(shown)).toEqual([3, 3, 0, 0, 0]);
});

test("a filter survives its address", async () => {
  const words = fc.string().map((typed) => typed.trim().replace(/ +/g, " "));
  const filters = fc.record({ search: words, category: words, page: fc.integer({ min: 1, max: 30 }) });
  await fc.assert(fc.property(filters, (filter) => void expect(filterAt(blogPath(filter))).toEqual(filter)));
});

test.each(["0", "-3", "two", ""])("page %j is the first", (page) => {
  expect(filterAt(`/blog?search=a&page=${page}`).page).toBe(1);
});
