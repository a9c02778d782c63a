import { expect, test } from "vitest";
import { loadSite } from "./load";

test("the sample content loads", async () => {
  const loaded = await loadSite("content", { clock: () => Date.UTC(2027, 2, 1), dataDir: "unused" });
  expect(loaded.problems).toBeUndefined();
  expect(loaded.site.editions.en.services).toHaveLength(18);
  expect(loaded.site.editions.en.clinic.blurb).toContain("Itwari and Jaripatka");
});
