// Moves the built files into a folder of the site that is named after their hash: `node name-build.js BUILT SITE`.
// A browser that has cached one build then never mixes it with another.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

const [built, site] = process.argv.slice(2);

const hashOf = (/** @type {Buffer | string} */ bytes) => createHash("sha256").update(bytes).digest();
const names = readdirSync(built, { recursive: true, encoding: "utf8" }).filter((name) => statSync(join(built, name)).isFile());
const sumOf = (/** @type {string} */ name) => [name.replaceAll(sep, "/"), hashOf(readFileSync(join(built, name))).toString("base64")];
const sums = JSON.stringify(Object.fromEntries(names.sort().map(sumOf)));
const folder = `build-${hashOf(sums).toString("hex").slice(0, 16)}`;

const page = join(built, "index.html");
cpSync(built, join(site, folder), { recursive: true, filter: (path) => path !== page });
writeFileSync(join(site, folder, "sums.json"), sums);
// It must run when the folder is gone, so it is part of the page.
const renewal = readFileSync(join(import.meta.dirname, "renew-page.js")).toString("base64");
const html = readFileSync(page, "utf8").replaceAll("%BUILD%", folder).replace("%RENEW_PAGE%", renewal);
writeFileSync(join(site, "index.html"), html);
