// Serves the built site, with no compression and no advice on caching.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
export const built = join(target, "site");
const PREFIX = "/some/class/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

export async function serve(folder = built) {
  let [sent, failure] = [0, undefined];
  const server = createServer(async ({ url }, response) => {
    if (failure) return response.writeHead(failure).end();
    const name = url.slice(PREFIX.length).replace(/(^|\/)$/, "$1index.html");
    const bytes = url.startsWith(PREFIX) && (await readFile(join(folder, name)).catch(() => null));
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes || "");
    sent += bytes?.length ?? 0;
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    site: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    failWith: (status) => (failure = status),
    bytesSent: () => sent,
    close: () => server.close().closeAllConnections(),
  };
}

export const linkIn = (site, toml) => `${site}#v=1&data=${deflateSync(toml).toString("base64url")}`;
