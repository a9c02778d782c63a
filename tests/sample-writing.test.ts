import { beforeAll, expect, test } from "vitest";
import { SAMPLE_CONTENT } from "~/config/settings";
import { loadSite } from "~/content/load";
import { MORNING } from "./support/clock";

let services, articles, pages;
beforeAll(async () => {
  const { site } = await loadSite(SAMPLE_CONTENT, { clock: () => MORNING, dataDir: "tmp/sample-writing" });
  ({ services, articles, pages } = site.byLanguage.en);
});

const UNREAD = ["picture", "pictureAlt", "layout", "description", "labels", "link"];

function textsIn(value) {
  if (typeof value === "string") return [value];
  return Object.entries(value ?? {}).flatMap(([name, inner]) => (UNREAD.includes(name) ? [] : textsIn(inner)));
}
const wordCount = (text) => text.split(" ").length;

test("each treatment is told in full, with five questions", () => {
  const short = services.filter(({ page }) => page.layout === "short").map(({ slug }) => slug);
  expect(short).toEqual(["tmj-tmd-in-nagpur", "dental-veneers-in-nagpur", "crowns-bridges-in-nagpur"]);
  for (const { slug, page } of services) {
    expect(wordCount(textsIn(page).join(" ")), slug).toBeGreaterThanOrEqual(page.layout === "long" ? 600 : 400);
    const counts = [page.faqs, page.benefits.points, page.features.points].map(({ length }) => length);
    expect(counts, slug).toEqual([5, 4, slug.includes("veneers") ? 3 : 6]);
  }
  expect([pages.services.faqs.length, pages.services.why.points.length]).toEqual([5, 4]);
});

test("articles of 600 words or more cover the nine categories", () => {
  expect(articles.filter(({ text }) => wordCount(text) < 600)).toEqual([]);
  expect([...new Set(articles.map(({ category }) => category))].sort()).toEqual([
    "Cosmetic Dentistry",
    "Dental Implants",
    "Emergency Care",
    "General Dentistry",
    "Medical Research",
    "Orthodontics",
    "Preventive Care",
    "Restorative Dentistry",
    "Root Canal Treatment",
  ]);
});

test("each treatment and article has a drawing of its own", () => {
  const pictures = [...services.map(({ picture }) => picture), ...articles.map(({ cover }) => cover)];
  expect(new Set(pictures.map(({ src }) => src)).size).toBe(32);
});

test("no paragraph is another with a few words changed", () => {
  const paragraphs = [
    ...services.flatMap(({ page }) => textsIn(page)),
    ...articles.flatMap(({ html }) => html.replace(/<[^>]+>/g, "").split("\n")),
  ]
    .filter((text) => wordCount(text) >= 15)
    .map((text) => ({ text, words: new Set(text.toLowerCase().match(/\p{L}+/gu)) }));
  const alike = (a, b) => [...a].filter((word) => b.has(word)).length > 0.8 * Math.max(a.size, b.size);
  const repeats = paragraphs.filter(({ words }, at) => paragraphs.slice(0, at).some((one) => alike(words, one.words)));
  expect(repeats.map(({ text }) => text)).toEqual([]);
});

test("no treatment makes a promise that a dentist may not make", () => {
  const text = textsIn([services.map(({ page }) => page), pages.services, pages.emergency]).join("\n");
  expect(text.match(/.*\b(pain-free|risk-free|guaranteed|100%|world-class|the best dent).*/gi)).toBeNull();
});
