// A reload comes back to what was on show, and the address holds nothing private.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { downloaded, hash, press, says, sentence, settle, visit } from "./chromium.js";
import { native, site } from "./site.js";

const STILL = { reducedMotion: "reduce" };

async function reload(page) {
  await page.reload();
  await page.locator("#cover").waitFor({ state: "hidden" });
  await settle(page);
}

const addressHas = (page, part) => page.waitForFunction((part) => location.hash.includes(part), part);

test("a reload keeps a slide link's step, and a step taken after it", () =>
  visit(`${site}#v=1&slide=task&frame=0&step=expand+3&open=astar-by-hand`, async (page) => {
    await settle(page);
    const linked = await sentence(page);
    await reload(page);
    await says(page, linked);
    assert.match(page.url(), /step=expand\+3&/);

    await press(page, "ArrowRight");
    await page.waitForFunction(() => !location.hash.includes("step=expand+3&"));
    const next = await sentence(page);
    assert.notEqual(next, linked);
    await reload(page);
    await says(page, next);
  }, STILL));

test("a linked scene outlasts a lesson and a reload", async () => {
  const { link, state_hash } = native("link", "romania", "--site", site);
  await visit(link, async (page) => {
    await press(page, "4", "PageDown");
    await addressHas(page, "open=from-56-to-8");
    await reload(page);
    await press(page, "2");
    await addressHas(page, "data=");
    assert.equal(page.url(), link);
    await reload(page);
    assert.equal(await hash(page), state_hash);
  }, STILL);
});

test("the address has no speaker notes, and the teacher's reload keeps them", () =>
  visit(site, async (page) => {
    const lesson = 'version = 1\nkind = "lesson"\n[[slides]]\nshow = []\nsay = "Hello"\nnotes = "For me alone"';
    await page.evaluate((lesson) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([lesson], "week.toml"));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, lesson);
    await addressHas(page, "data=");
    const shared = String(inflateSync(Buffer.from(page.url().split("data=")[1], "base64url")));
    assert.match(shared, /Hello/);
    assert.doesNotMatch(shared, /For me alone/);
    await reload(page);
    assert.match(String(await downloaded(page, () => press(page, "Control+s"))), /For me alone/);
  }, STILL));

test("a link made with --present opens as a presentation, where the right arrow turns the page", async () => {
  const { slides } = native("lessons", "astar-by-hand");
  const { link } = native("link", "astar-by-hand", "--slide", slides[0].id, "--present", "--site", site);
  await visit(link, async (page) => {
    await says(page, slides[0].say);
    await press(page, "ArrowRight");
    await says(page, slides[1].say);
    await addressHas(page, `present=1&slide=${slides[1].id}&`);
  }, STILL);
});
