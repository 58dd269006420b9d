// The site and the desktop program, for the tests. It needs `web/build` and `cargo build`.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after } from "node:test";
import { linkIn, root, serve, target } from "./server.js";

export { built } from "./server.js";
export const samples = join(root, "tests/samples/version-1");
const server = await serve();
export const { site } = server;

after(server.close);

export const native = (...words) =>
  JSON.parse(execFileSync(join(target, "debug/sweepstar"), [...words, "--json"], { stdio: "pipe" }));
export const linkTo = (toml) => linkIn(site, toml);
