// Loopback stand-ins for static hosts, each written from its documented rules.

import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import express from "express";
import { MORNING } from "./clock";
import { listenOnLoopback } from "./loopback";

export const HOSTS = {
  Netlify: { readsRules: true, addsHtml: true },
  "Cloudflare Pages": { readsRules: true, addsHtml: true, ruleBeatsFile: true },
  "GitHub Pages": { addsHtml: true },
  "a bare file server": {},
};

const matches = (pattern, path) => (pattern.endsWith("*") ? path.startsWith(pattern.slice(0, -1)) : pattern === path);

function readRules(folder) {
  const lines = (file) => readFileSync(join(folder, file), "utf8").split("\n").filter(Boolean);
  let pattern;
  const headers = [];
  for (const line of lines("_headers")) {
    if (line.startsWith("/")) pattern = line;
    else headers.push([pattern, ...line.trim().split(/: (.*)/, 2)]);
  }
  return { headers, redirects: lines("_redirects").map((line) => line.split(" ")) };
}

export async function startHost(name, folder) {
  const { readsRules, addsHtml, ruleBeatsFile } = HOSTS[name];
  const { headers, redirects } = readsRules ? readRules(folder) : { headers: [], redirects: [] };
  const isFile = (path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile();

  const clock = { now: MORNING };
  const app = express().use((request, response) => {
    response.set("date", new Date(clock.now).toUTCString());
    const { pathname: path, search } = new URL(request.url, "http://host");
    const send = (status, file) => response.status(status).sendFile(file, { root: folder });
    // Every rule that matches adds its value, and a browser obeys each policy that it is given.
    for (const [pattern, header, value] of headers) if (matches(pattern, path)) response.append(header, value);

    const file = (path.endsWith("/") ? [`${path}index.html`] : [path, ...(addsHtml ? [`${path}.html`] : [])]).find(
      isFile,
    );
    const [, to, status] = redirects.find(([from]) => matches(from, path)) ?? [];
    if (status === "301" && (ruleBeatsFile || !file)) return response.redirect(301, to + search);
    if (file) return send(200, file);
    if (isFile(`${path}/index.html`)) return response.redirect(301, `${path}/${search}`);
    // Cloudflare has no 404 rules. It takes the nearest 404.html, which is the same file.
    if (status === "404") return send(404, to);
    return addsHtml ? send(404, "/404.html") : response.sendStatus(404);
  });
  const server = createServer(app);
  return { url: await listenOnLoopback(server), clock, stop: () => server.close().closeAllConnections() };
}
