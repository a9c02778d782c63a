import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandIn } from "./support/command";
import { scratchFolder } from "./support/store";

test("a folder that follows a git repository allows npm 12 to fetch it", async () => {
  const folder = scratchFolder();
  const result = await commandIn(folder).run("init", ".", "--package", "git+https://example.com/site.git");
  expect(result).toMatchObject({ code: 0 });
  expect(readFileSync(join(folder, ".npmrc"), "utf8")).toMatch(/^allow-git=root$/m);
});
