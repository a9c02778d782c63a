import { join } from "node:path";
import { type Clock, momentAt } from "~/domain/time";
import { assemble } from "./assemble";
import { listFolder, readText } from "./folder";
import { Album } from "./pictures/album";
import { inspectDrawing } from "./pictures/drawings";
import type { Inspected } from "./pictures/stock";
import { type Problem, sortProblems } from "./problem";
import { Shelf, TEXT_FILE } from "./shelf";
import type { Site } from "./site";
import { parseSource, type Source } from "./source";

export interface LoadOptions {
  clock: Clock;
  /** Converted photos are kept in its "pictures" folder, which is made only when there is one to keep. */
  dataDir: string;
  /** Hears a line of progress for each photo that is converted. */
  onProgress?(line: string): void;
}

export type Loaded = { site: Site } | { problems: Problem[] };

export async function loadSite(folder: string, options: LoadOptions): Promise<Loaded> {
  const problems: Problem[] = [];
  const sources = new Map<string, Source | Problem[]>();
  const stock = new Map<string, Inspected>();
  for (const listed of await listFolder(folder, problems)) {
    const { file } = listed;
    const text = await readText(folder, listed);
    if (TEXT_FILE.test(file)) sources.set(file, typeof text === "string" ? parseSource(file, text) : [text]);
    else stock.set(file, typeof text === "string" ? inspectDrawing(file, text) : text);
  }
  const shelf = new Shelf([...sources.keys()], (file) => sources.get(file) ?? [], problems);
  const site = assemble(shelf, new Album(stock, join(options.dataDir, "pictures")), momentAt(options.clock()).date);
  return site ? { site } : { problems: sortProblems(problems) };
}
