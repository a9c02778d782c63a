import { type RequestHandler, Router } from "express";
import sirv from "sirv";
import { encode, encodingFor } from "~/http/encoding";
import { PICTURE_POLICY } from "~/http/headers";
import type { ServerContext } from "~/http/server-context";
import { publicationOf } from "~/site/rendering/publication.server";
import { CLIENT_DIR } from "~/ui/assets.server";
import { rootFiles } from "./root-files.server";

const A_YEAR = 31_536_000;

export function publicFiles(server: ServerContext): Router {
  const contentFiles: RequestHandler = async (request, response, next) => {
    const publication = publicationOf(server);
    const hashed = publication.site.files.get(request.path) ?? publication.site.previews.get(request.path);
    const file = hashed ?? rootFiles(publication).get(request.path);
    if (!file) return next();

    const bytes = await file.read();
    const encoding = /xml|text/.test(file.type) ? encodingFor(request) : "identity";
    if (encoding !== "identity") response.set("content-encoding", encoding);
    if (file.type.startsWith("text/html")) response.set(server.headers);
    if (file.type.startsWith("image/")) response.set("content-security-policy", PICTURE_POLICY);
    response
      .type(file.type)
      .vary("Accept-Encoding")
      .set("cache-control", hashed ? `public, max-age=${A_YEAR}, immutable` : "public, max-age=3600")
      // Other sites show these as link previews.
      .set("cross-origin-resource-policy", "cross-origin")
      .send(await encode(bytes, encoding, "quick"));
  };

  return Router()
    .use((_request, response, next) => {
      response.set("x-content-type-options", "nosniff");
      next();
    })
    .get(/^\/assets\//, sirv(CLIENT_DIR, { maxAge: A_YEAR, immutable: true, brotli: true, gzip: true, extensions: [] }))
    .get(/\./, contentFiles);
}
