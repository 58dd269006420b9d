// Figures in a long page and in a reveal.js deck, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { browser, hash, says, sentence } from "./chromium.js";
import { PLACES, host } from "./hosts.js";

async function inAPage(path, use, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1000, height: 720 }, ...options });
  context.setDefaultTimeout(90_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error()));
  try {
    const page = await context.newPage();
    await page.goto(host + path);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** Waits until it shows, and returns its frame and where its places are on the screen. */
async function figureIn(page, index = 0) {
  const element = page.locator("iframe").nth(index);
  const frame = await (await element.elementHandle()).contentFrame();
  await frame.locator("#narration", { hasText: /./ }).waitFor({ state: "attached" });
  await frame.locator("#cover").waitFor({ state: "hidden" });
  await sleep(300);
  const { x, y } = await element.boundingBox();
  return [frame, (name) => [x + PLACES[name][0], y + PLACES[name][1]]];
}

const scrolled = (page) => page.evaluate(() => scrollY);
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.tagName);
const changed = (frame, old) => frame.waitForFunction((old) => document.getElementById("narration").textContent !== old, old);
const isAtSlide = (page, index) => page.waitForFunction((index) => globalThis.Reveal.getIndices().h === index, index);

test("a figure takes keys only after a click, gives them back, and lets the wheel scroll", () =>
  inAPage("/long", async (page) => {
    const [frame, at] = await figureIn(page);
    assert.equal(await focused(page), "BODY");
    const first = await sentence(frame);
    await page.keyboard.press("ArrowRight");
    await sleep(500);
    assert.equal(await sentence(frame), first);

    await page.mouse.click(...at("stage"));
    await page.keyboard.press("ArrowRight");
    await changed(frame, first);
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => document.activeElement.tagName !== "IFRAME");
    await page.mouse.click(...at("stage"));
    await page.keyboard.press("Tab");
    await page.waitForFunction(() => document.activeElement.id === "after");

    await page.mouse.click(...at("slider"));
    assert.equal(await scrolled(page), 0);
    await page.mouse.wheel(0, 100);
    await page.waitForFunction(() => scrollY >= 90);
    await page.keyboard.press("PageDown");
    await page.waitForFunction(() => scrollY > 400);
    assert.deepEqual(await frame.evaluate(() => Object.keys(localStorage)), []);
  }));

test("one finger scrolls the page over the stage, and moves a slider", () =>
  inAPage("/long", async (page) => {
    const [frame, at] = await figureIn(page);
    const session = await page.context().newCDPSession(page);
    const swipe = async ([x, y], [right, down]) => {
      const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints }).then(() => sleep(80));
      await touch("touchStart", [{ x, y }]);
      for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", [{ x: x + right * share, y: y + down * share }]);
      await touch("touchEnd", []);
      await sleep(500);
    };
    const first = await hash(frame);
    await swipe(at("slider"), [-80, 6]);
    const slid = await hash(frame);
    assert.ok(slid !== first && (await scrolled(page)) === 0);
    const said = await sentence(frame);
    await swipe(at("nextStep"), [0, -100]);
    assert.ok((await scrolled(page)) > 40);
    assert.deepEqual([await hash(frame), await sentence(frame)], [slid, said]);
  }, { hasTouch: true }));

test("a figure that is out of sight is not loaded, and then rests with its state kept", () =>
  inAPage("/far", async (page) => {
    const frame = page.frames()[1];
    await sleep(1500);
    assert.deepEqual([await scrolled(page), await frame.evaluate(() => "sweepstar" in globalThis)], [0, false]);
    await page.evaluate(() => scrollTo(0, 3000));
    const [, at] = await figureIn(page);
    const first = await hash(frame);
    await page.mouse.click(...at("slider"));
    await frame.waitForFunction((first) => sweepstar.stateHash() !== first, first);
    const slid = await hash(frame);

    await page.evaluate(() => scrollTo(0, 0));
    await sleep(1000);
    await frame.evaluate(() => {
      const request = requestAnimationFrame;
      Object.assign(globalThis, { requests: 0, requestAnimationFrame: (draw) => (globalThis.requests++, request(draw)) });
    });
    await sleep(1000);
    assert.equal(await frame.evaluate(() => globalThis.requests), 0);
    await page.evaluate(() => scrollTo(0, 3000));
    await frame.waitForFunction(() => globalThis.requests > 5);
    const said = await sentence(frame);
    await page.mouse.click(...at("nextStep"));
    await changed(frame, said);
    assert.equal(await hash(frame), slid);
  }));

test("twenty figures on one page all work", () =>
  inAPage("/twenty", async (page) => {
    for (const index of [...Array(20).keys(), 0]) {
      await page.locator("iframe").nth(index).evaluate((element) => element.scrollIntoView());
      const [frame] = await figureIn(page, index);
      await frame.waitForFunction(() => document.querySelector("input[type=text]") !== null);
      assert.equal(await frame.evaluate(() => document.querySelector("canvas").getContext("webgl2").isContextLost()), false);
    }
  }, { viewport: { width: 400, height: 480 }, reducedMotion: "reduce" }));

test("a clicker goes on through a deck after a slider, and after a lesson's last page", () =>
  inAPage("/deck", async (page) => {
    const [frame, at] = await figureIn(page);
    const first = await hash(frame);
    await page.mouse.click(...at("slider"));
    await frame.waitForFunction((first) => sweepstar.stateHash() !== first, first);
    for (const index of [1, 2]) {
      await page.keyboard.press("PageDown");
      await isAtSlide(page, index);
      await sleep(300);
    }
    const [lesson, inLesson] = await figureIn(page, 1);
    await page.mouse.click(...inLesson("stage"));
    const summary = await sentence(lesson);
    await page.keyboard.press("PageUp");
    await changed(lesson, summary);
    await page.keyboard.press("PageDown");
    await says(lesson, summary);
    await isAtSlide(page, 2);
    await page.keyboard.press("PageDown");
    await isAtSlide(page, 3);
  }));
