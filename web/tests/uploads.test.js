// The site on a server, when it is uploaded again.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";
import { browser, press, says, visit } from "./chromium.js";
import { built, site } from "./site.js";

const buildsIn = (folder) => readdirSync(folder).filter((name) => name.startsWith("build-"));
const [build] = buildsIn(built);

test("every address but the page's own has the build's hash", () =>
  visit(site, async (page) => {
    const fetched = [];
    page.on("request", (request) => request.url().startsWith(site) && fetched.push(request.url()));
    await page.reload();
    await page.locator("#cover").waitFor({ state: "hidden" });
    await press(page, "5", "Control+Enter");
    await says(page, "not in the answer");
    assert.ok(fetched.some((address) => address.endsWith("python_stdlib.zip")));
    assert.deepEqual(fetched.filter((address) => !address.startsWith(`${site}${build}/`)), [site]);
  }));

test("a change to any one file changes the hash", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "sweepstar-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const [parts, output] = [join(folder, "parts"), join(folder, "site")];
  mkdirSync(join(parts, "python"), { recursive: true });
  writeFileSync(join(parts, "index.html"), "");
  const counts = ["old", "old", "new"].map((text) => {
    writeFileSync(join(parts, "python/library.zip"), text);
    execFileSync(process.execPath, [join(import.meta.dirname, "../name-build.js"), parts, output]);
    return buildsIn(output).length;
  });
  assert.deepEqual(counts, [1, 1, 2]);
});

test("each file has an extension that IIS serves", () => {
  const files = readdirSync(built, { recursive: true }).filter((name) => statSync(join(built, name)).isFile());
  const served = [".html", ".js", ".ts", ".wasm", ".bin", ".json", ".zip", ".png", ".svg", ".otf", ".txt"];
  assert.deepEqual(files.filter((name) => !served.includes(extname(name))), []);
});

for (const gone of ["page.js", "words.js", "program.bin"]) {
  test(`a cached page whose ${gone} is gone reloads, and keeps its link`, async () => {
    const page = await browser.newPage();
    await page.route(`**/${gone}`, (route) => route.fulfill({ status: 404 }), { times: 1 });
    await page.goto(`${site}#v=1&open=find-the-bug`, { waitUntil: "commit" });
    await says(page, "find_pairs");
    await page.close();
  });
}

test("an open tab whose Python is gone says to reload", () =>
  visit(site, async (page) => {
    await page.route("**/python/*", (route) => route.fulfill({ status: 404 }));
    await press(page, "5", "Control+Enter");
    await says(page, "reload the page");
  }, { expected: /404/ }));
