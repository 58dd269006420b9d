// Drives the site in headless Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import { launch } from "./launch.js";
import { site } from "./site.js";

export const browser = await launch();
after(() => browser.close());

/** Runs `use` on a fresh visit, which must log no error but the `expected`, and fetch nothing from elsewhere. */
export async function visit(address, use, { prepare, expected, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block", ...options });
  context.setDefaultTimeout(90_000);
  if (prepare) await context.addInitScript(prepare);
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error()));
  context.on("request", (request) => [site, "data:"].some((own) => request.url().startsWith(own)) || faults.push(request.url()));
  const open = async (address) => {
    const page = await context.newPage();
    await page.goto(address);
    await page.locator("#cover").waitFor({ state: "hidden" });
    await settle(page);
    return page;
  };
  try {
    await use(await open(address), open);
    assert.deepEqual(faults.filter((fault) => !expected?.test(fault)), []);
  } finally {
    await context.close();
  }
}

export async function settle(page) {
  for (let frame = 0; frame < 4; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key).then(() => settle(page));
}

export const sentence = (page) => page.locator("#narration").textContent();
export const says = (page, words) => page.locator("#narration", { hasText: words }).waitFor({ state: "attached" });
export const hash = (page) => page.evaluate(() => sweepstar.stateHash());

export async function downloaded(page, cause) {
  const [download] = await Promise.all([page.waitForEvent("download"), cause()]);
  return readFile(await download.path());
}
