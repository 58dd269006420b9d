// Loads and steps the site, and runs Python, in Firefox, and in WebKit, which is Safari's engine. Both need a display.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { linkTo, native, site } from "./site.js";
import { BROWSERS, until, withSession } from "./webdriver.js";

const [PAGE_DOWN, RIGHT, CONTROL, ENTER] = ["\uE00F", "\uE014", "\uE009", "\uE007"];

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} steps each lab, turns slides, reaches the same state as the desktop, and runs Python`, () =>
    withSession(browser, async (ask) => {
      const run = (script) => ask("execute/sync", { script: `return ${script}`, args: [] });
      const sentence = () => run("document.getElementById('narration').textContent");
      const says = (words) => until(words, async () => (await sentence()).includes(words) || run("document.body.innerText"));
      const press = (...chord) => {
        const actions = ["keyDown", "keyUp"].flatMap((type) => chord.map((value) => ({ type, value })));
        return ask("actions", { actions: [{ type: "key", id: "keys", actions }] });
      };

      await ask("url", { url: `${site}#v=1&open=astar-by-hand` });
      await says("A* by hand");
      await press(PAGE_DOWN);
      await says(native("lessons", "astar-by-hand").slides[0].say);
      for (const source of ["eight-sprites", "around-the-wall", "back-and-forth"]) {
        const { link, state_hash } = native("link", source, "--frame", "5", "--step", "1", "--site", site);
        await ask("url", { url: link });
        await until(source, async () => (await run("sweepstar.stateHash()")) === state_hash);
        await sleep(500);
        const before = await sentence();
        await press(RIGHT);
        await until("the next step", async () => (await sentence()) !== before);
      }

      const code = "def find_path(graph, start, goal): return range(4)";
      await ask("url", { url: linkTo(`version = 1\nkind = "search"\ngrid = "S..G"\ncode.find_path = "${code}"`) });
      await says("Press Run");
      await press(CONTROL, ENTER);
      await says("Right on this scene");
    }));
}
