// Serves the folder that it is given as a static host does: a.html at /a, with Brotli for text.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import sirv from "sirv";

const [folder, port = 0] = process.argv.slice(2);
for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.(html|js|css|svg|json)$/.test(name))) {
  writeFileSync(join(folder, `${file}.br`), brotliCompressSync(readFileSync(join(folder, file))));
}
const setHeaders = (response, path) => path.includes(".") && response.setHeader("cache-control", "max-age=31536000");
const server = createServer(sirv(folder, { brotli: true, setHeaders }));
server.listen(port, "127.0.0.1", () => console.log(`running at http://127.0.0.1:${server.address().port}`));
