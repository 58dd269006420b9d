// Figures in a long page and in a reveal.js deck, in Firefox and WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PLACES, host } from "./hosts.js";
import { BROWSERS, until, withSession } from "./webdriver.js";

const [PAGE_DOWN, RIGHT, ESCAPE] = ["\uE00F", "\uE014", "\uE00C"];

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} shares the keys and the wheel with a page, and the clicker with a deck`, () =>
    withSession(browser, async (ask) => {
      const run = (script) => ask("execute/sync", { script: `return ${script}`, args: [] });
      const inFigure = async (script) => {
        await ask("frame", { id: await run("document.querySelector('iframe')") });
        return run(script).finally(() => ask("frame", { id: null }));
      };
      const sentence = () => inFigure("document.getElementById('narration').textContent");
      const act = (type, ...actions) => ask("actions", { actions: [{ type, id: type, actions }] });
      const press = (value) => act("key", { type: "keyDown", value }, { type: "keyUp", value });
      const at = async (place) => {
        const [left, top] = await run("(({ x, y }) => [x, y])(document.querySelector('iframe').getBoundingClientRect())");
        return { x: Math.round(left + PLACES[place][0]), y: Math.round(top + PLACES[place][1]) };
      };
      const click = async (place) => {
        const button = (type) => [{ type: "pause", duration: 150 }, { type, button: 0 }];
        await act("pointer", { type: "pointerMove", ...(await at(place)) }, ...button("pointerDown"), ...button("pointerUp"));
        await sleep(300);
      };
      const open = async (path) => {
        await ask("url", { url: host + path });
        await until("the figure", async () => Boolean(await sentence()));
        await sleep(500);
      };
      await ask("window/rect", { width: 1100, height: 860 }).catch(() => {});

      // WebKit's driver gives the focus to any frame that it looks into, so this looks only afterwards.
      let untouched;
      for (let seconds = 4; untouched === undefined; seconds *= 2) {
        assert.ok(seconds < 100, "the figure never came");
        await ask("url", { url: `${host}/long` });
        await sleep(seconds * 1000);
        const state = await run("[scrollY, document.activeElement.tagName]");
        if (await sentence()) untouched = state;
      }
      assert.deepEqual(untouched, [0, "BODY"]);
      const first = await sentence();
      await click("stage");
      await press(RIGHT);
      await until("the next step", async () => (await sentence()) !== first);
      await click("stage");
      await press(ESCAPE);
      await until("the page's keys", () => run("document.activeElement.tagName !== 'IFRAME'"));
      await act("wheel", { type: "scroll", ...(await at("stage")), deltaX: 0, deltaY: 120 });
      await until("the scroll", () => run("scrollY > 0"));

      await open("/long");
      const tap = [{ type: "pointerMove", ...(await at("nextStep")) }, { type: "pointerDown", button: 0 }, { type: "pause", duration: 100 }, { type: "pointerUp", button: 0 }];
      await ask("actions", { actions: [{ type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions: tap }] });
      await until("the tapped step", async () => (await sentence()) !== first);

      await open("/deck");
      const unmoved = await inFigure("sweepstar.stateHash()");
      await click("slider");
      await until("the slider", async () => (await inFigure("sweepstar.stateHash()")) !== unmoved);
      await click("slider");
      for (const index of [1, 2]) {
        await press(PAGE_DOWN);
        await until(`slide ${index}`, () => run(`Reveal.getIndices().h === ${index}`));
        await sleep(300);
      }
    }));
}
