import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { freePort } from "../../bench/support/site.js";
import { findProgram } from "../../scripts/programs.js";
import { scratchFolder } from "./store";

/** A real nginx in front of the site, until the test ends. Left as it comes, it passes on no visitor's address. */
export async function nginxBefore(site, { forwards }) {
  const folder = scratchFolder();
  const port = await freePort();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((one) => `${one}_temp_path ${one};`);
  const header = forwards ? "proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;" : "";
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temporary.join(" ")}
      server { listen 127.0.0.1:${port}; location / { proxy_pass ${site.url}; ${header} } } }`,
  );
  const nginx = spawn(findProgram("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "ignore" });
  onTestFinished(() => nginx.kill() && once(nginx, "exit"));
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/robots.txt`)).status).toBe(200);

  return {
    /** Each visitor connects from a loopback address of their own. */
    async post(visitor, path, fields, more = {}) {
      const headers = { "content-type": "application/x-www-form-urlencoded", accept: "application/json", ...more };
      const sending = request(url + path, { method: "POST", headers, localAddress: `127.0.0.${visitor}` });
      const [response] = await once(sending.end(String(new URLSearchParams(fields))), "response");
      await text(response);
      return response;
    },
  };
}
