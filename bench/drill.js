import { crashDrill } from "./crash-drill.js";

const size = { requests: 10_000, clients: 50, kills: 20 };
console.log(`Posting ${size.requests} requests from ${size.clients} clients, with ${size.kills} kills.`);
const result = await crashDrill(size);
console.table(result);

const passed = result.acknowledged === size.requests && result.lost + result.storedTwice + result.undelivered === 0;
console.log(passed ? "Every acknowledged request was stored once and delivered." : "The drill failed.");
process.exitCode = passed ? 0 : 1;
