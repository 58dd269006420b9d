// Later visits, which have what the first one fetched.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { browser, press, says } from "./chromium.js";
import { built, serve } from "./server.js";
import { native } from "./site.js";

const [build] = readdirSync(built).filter((name) => name.startsWith("build-"));

async function open(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await page.locator("#cover").waitFor({ state: "hidden" });
  return page;
}

async function waitUntilOnlyThisIsKept(page, site, build) {
  const isSo = async ([site, build]) => {
    const kept = await (await caches.open(site)).keys();
    return kept.some(({ url }) => url === site) && kept.every(({ url }) => url === site || url.includes(build));
  };
  while (!(await page.evaluate(isSo, [site, build]))) await page.waitForTimeout(100);
}

test("a second visit fetches only the page, and a third needs no server", { timeout: 240_000 }, async (run) => {
  const [server, context] = [await serve(), await browser.newContext({ reducedMotion: "reduce" })];
  run.after(() => (server.close(), context.close()));
  const { slides } = native("lessons", "astar-by-hand", "--language", "ko");
  const lesson = `${server.site}#v=1&lang=ko&open=astar-by-hand&slide=${slides[0].id}`;
  const first = await open(context, lesson);
  await waitUntilOnlyThisIsKept(first, server.site, build);
  await first.close();

  const before = server.bytesSent();
  await (await open(context, lesson)).close();
  assert.ok(server.bytesSent() - before < 30_000, `${server.bytesSent() - before} bytes`);

  server.close();
  const third = await open(context, lesson);
  await press(third, "PageDown");
  await says(third, slides[1].say);
});

test("a new upload is taken at once, and the old build is thrown away", { timeout: 240_000 }, async (run) => {
  const [folder, newer] = [mkdtempSync(join(tmpdir(), "sweepstar-")), "build-0123456789abcdef"];
  cpSync(built, folder, { recursive: true, filter: (path) => !/(learn|python)$/.test(path) });
  const [server, context] = [await serve(folder), await browser.newContext()];
  run.after(() => (server.close(), rmSync(folder, { recursive: true }), context.close()));
  const first = await open(context, `${server.site}#v=1&open=romania`);
  await waitUntilOnlyThisIsKept(first, server.site, build);
  await first.close();

  renameSync(join(folder, build), join(folder, newer));
  writeFileSync(join(folder, "index.html"), readFileSync(join(built, "index.html"), "utf8").replaceAll(build, newer));
  const second = await open(context, `${server.site}#v=1&open=romania`);
  assert.match(await second.locator("script[type=module]").getAttribute("src"), new RegExp(newer));
  await waitUntilOnlyThisIsKept(second, server.site, newer);
});

test("a file that was kept half uploaded is fetched again", { timeout: 240_000 }, async (run) => {
  const [server, context] = [await serve(), await browser.newContext()];
  run.after(() => (server.close(), context.close()));
  const first = await open(context, server.site);
  await waitUntilOnlyThisIsKept(first, server.site, build);
  const spoil = async ([site, build]) => {
    const cache = await caches.open(site);
    for (const name of ["program.bin", "sweepstar.js"]) {
      const whole = await cache.match(`${site}${build}/${name}`);
      await cache.put(whole.url, new Response((await whole.blob()).slice(0, 5000), whole));
    }
  };
  await first.evaluate(spoil, [server.site, build]);
  await first.close();
  await says(await open(context, `${server.site}#v=1&open=romania`), "Arad");
});

test("with a broken server, what was never fetched has a stand-in", { timeout: 240_000 }, async (run) => {
  const [server, context] = [await serve(), await browser.newContext({ viewport: { width: 390, height: 844 } })];
  run.after(() => (server.close(), context.close()));
  const page = await open(context, server.site);
  await waitUntilOnlyThisIsKept(page, server.site, build);
  const hasEveryPicture = () => [...document.images].every((picture) => picture.complete && picture.naturalWidth > 0);
  await page.goto(`${server.site}learn/five-searches/`);
  await page.waitForFunction(hasEveryPicture);

  server.failWith(503);
  const inKorean = await open(context, `${server.site}#v=1&open=romania&lang=ko`);
  await inKorean.waitForFunction(() => document.documentElement.lang === "en");
  server.failWith(undefined);
  await inKorean.waitForFunction(() => document.documentElement.lang === "ko");
  await inKorean.close();

  server.close();
  await page.setViewportSize({ width: 1200, height: 700 });
  await page.reload();
  await page.waitForFunction(hasEveryPicture);
  await page.goto(`${server.site}learn/astar-by-hand/`);
  assert.match(page.url(), /#.*open=astar-by-hand/);
  await page.locator("#cover").waitFor({ state: "hidden" });
});
