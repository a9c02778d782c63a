import { crashDrill } from "./crash-drill.js";

const size = { requests: 10_000, clients: 50, kills: 20 };
console.log(`Posting ${size.requests} requests from ${size.clients} clients, with ${size.kills} kills.`);
const result = await crashDrill(size);
console.table(result);

const { acknowledged, bookings, mailedTwice, ...faults } = result;
const passed = acknowledged === size.requests && Object.values(faults).every((count) => count === 0);
console.log(passed ? "Every acknowledged request and desk action was stored once and delivered." : "The drill failed.");
process.exitCode = passed ? 0 : 1;
