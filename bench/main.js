import { Argument, InvalidArgumentError, program } from "commander";

const PARTS = {
  pages: async (options) => (await import("./pages.js")).benchPages(options),
  server: async (options) => (await import("./server.js")).benchServer(options),
  desk: async () => (await import("./desk.js")).benchDesk(),
  diary: async () => (await import("./diary.js")).benchDiary(),
  content: async () => (await import("./content.js")).benchContent(),
  backups: async () => (await import("./backups.js")).benchBackups(),
};

function addPeer(given, peers) {
  const [, name, url] = /^(.+)=(http:\/\/(?:127\.0\.0\.1|localhost)(?::\d+)?(?:\/.*)?)$/.exec(given) ?? [];
  if (!url) throw new InvalidArgumentError("Give a name and a loopback address, such as Other=http://127.0.0.1:4000");
  return [...peers, { name, url }];
}

await program
  .name("npm run bench --")
  .addArgument(new Argument("[parts...]", "what to measure").choices(Object.keys(PARTS)).default(Object.keys(PARTS)))
  .option(
    "--peer <name=address>",
    "another site to measure beside the pages or the forms; repeat for more",
    addPeer,
    [],
  )
  .option("--photos <folder>", "photographs to put in the pages, in the place of a generated one")
  .option("--runs <count>", "runs of each page", Number, 3)
  .option("--cpu-slowdown <times>", "how much to slow the pages' processor; less suits a slow machine", Number, 4)
  .option("--only <pattern>", "only our pages whose row name matches", (pattern) => new RegExp(pattern), /./)
  .action(async (parts, { peer, ...options }) => {
    for (const part of parts) await PARTS[part]({ ...options, peers: peer });
  })
  .parseAsync();
