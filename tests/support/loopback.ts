import { once } from "node:events";

/** Starts a server on a free port of this machine, and gives its address. */
export async function listenOnLoopback(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}
