// The site by touch, at 390×844.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hash, says, sentence, settle, visit } from "./chromium.js";
import { native, site } from "./site.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const [NEXT_SLIDE, NEXT_STEP, PREVIOUS_STEP, EDIT] = [[330, 815], [290, 815], [100, 815], [355, 762]];

/** Each argument lists where the fingers are next. They lift after the last. */
async function touch(page, ...moments) {
  const session = await page.context().newCDPSession(page);
  let before = 0;
  for (const fingers of [...moments, []]) {
    const type = fingers.length > before ? "touchStart" : fingers.length < before ? "touchEnd" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    before = fingers.length;
  }
  await session.detach();
  await settle(page);
}

const tap = (page, at) => touch(page, [at]);
/** At a question, a second tap within half a second is taken for a double tap. */
const tapNext = (page) => page.waitForTimeout(600).then(() => tap(page, NEXT_SLIDE));

test("a lesson is finished by taps and swipes, and a reload keeps the place", () =>
  visit(`${site}#v=1&open=astar-by-hand`, async (page) => {
    const { slides, summary } = native("lessons", "astar-by-hand");
    for (const [index, { id, say, question }] of slides.entries()) {
      await (index % 2 ? tapNext(page) : touch(page, [[320, 130]], [[200, 134]], [[80, 138]]));
      await says(page, say);
      assert.match(page.url(), new RegExp(`slide=${id}&`));
      if (index === 4) await page.reload().then(() => says(page, say));
      if (question) await tapNext(page).then(() => says(page, question.answer.slice(-20)));
    }
    await tapNext(page);
    await says(page, summary[0]);
  }, { ...PHONE, reducedMotion: "reduce" }));

test("each lab steps by touch", async () => {
  for (const preset of ["eight-sprites", "around-the-wall", "back-and-forth"]) {
    await visit(`${site}#v=1&open=${preset}`, async (page) => {
      await tap(page, NEXT_STEP);
      const before = await sentence(page);
      await tap(page, NEXT_STEP);
      assert.notEqual(await sentence(page), before);
      await tap(page, PREVIOUS_STEP);
      assert.equal(await sentence(page), before);
    }, PHONE);
  }
});

test("a pinch paints nothing, and one finger paints only with Edit on", () =>
  visit(`${site}#v=1&open=around-the-wall`, async (page) => {
    const before = await hash(page);
    const stroke = () => touch(page, [[130, 260]], [[130, 290]], [[130, 330]]);
    await stroke();
    await tap(page, EDIT);
    await touch(page, [[200, 300]], [[200, 330]], [[200, 330], [200, 280]], [[200, 335], [200, 275]]);
    assert.equal(await hash(page), before);
    await stroke();
    assert.notEqual(await hash(page), before);
  }, PHONE));
