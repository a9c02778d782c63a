// npm only warns about an old Node, on which SQLite crashes. As `preinstall`, this leaves the earlier release in place.
import { readFileSync } from "node:fs";

const { engines } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const oldest = Number(engines.node.replace(">=", ""));

if (Number.parseInt(process.versions.node, 10) < oldest) {
  console.error(`The site needs Node ${oldest} or later, and this is ${process.version}.
On a server, take install.sh from the new release and run it, as it brings that Node: see docs/going-live.md.`);
  process.exit(1);
}
