import * as fc from "fast-check";
import { expect, test } from "vitest";
import { relate } from "./related";

test("each item gets distinct others, never itself, with as many of its own category as there are first", async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom("a", "b", "c", "d")), fc.integer({ min: 1, max: 4 }), (names, count) => {
      const items = names.map((category) => ({ category }));
      const related = relate(items, count);
      expect(related.size).toBe(items.length);
      for (const [item, others] of related) {
        const alike = items.filter(({ category }) => category === item.category).length - 1;
        expect(new Set([item, ...others]).size).toBe(Math.min(count + 1, items.length));
        expect(others.map(({ category }) => category === item.category)).toEqual(others.map((_, at) => at < alike));
      }
    }),
  );
});
