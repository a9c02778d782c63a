// The least that node:http can do to send the same bytes and headers as the address that it is given.
import { once } from "node:events";
import { createServer, get } from "node:http";
import { buffer } from "node:stream/consumers";

const [model] = await once(get(process.argv[2], { headers: { "accept-encoding": "br" } }), "response");
const body = await buffer(model);
const { date, connection, "keep-alive": keepAlive, ...headers } = model.headers;
const server = createServer((_request, response) => response.writeHead(200, headers).end(body));
server.listen(0, "127.0.0.1", () => console.log(`running at http://127.0.0.1:${server.address().port}`));
