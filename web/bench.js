// Times the built site in Chromium: `node web/bench.js`. It prints lines as `cargo bench` does.

import { launch } from "./tests/launch.js";
import { linkIn, serve } from "./tests/server.js";

const [FRAMES, FRAMES_UNTIMED] = [600, 60];
const SCENES = {
  "10000-meteors": (/** @type {string} */ site) => linkIn(site, "version = 1\nkind = 'sweep'\ngame.meteors = 10000"),
  "500-monsters": (/** @type {string} */ site) => `${site}#v=1&open=crowd`,
};

/** Each frame sees 1/60 s go by, however long it took. Nothing is painted, since there may be no GPU. */
function timeEachFrame() {
  const [now, request] = [performance.now.bind(performance), requestAnimationFrame];
  /** @type {number[]} */
  const times = [];
  let offset = 0;
  performance.now = () => now() + offset;
  WebGL2RenderingContext.prototype.drawElements = WebGL2RenderingContext.prototype.clear = () => {};
  /** @param {FrameRequestCallback} draw */
  const requestAnimationFrameTimed = (draw) =>
    request(() => {
      const began = now();
      offset = 1e6 + (times.length * 1000) / 60 - began;
      draw(began + offset);
      times.push(now() - began);
    });
  Object.assign(globalThis, { requestAnimationFrame: requestAnimationFrameTimed, times });
}

const [server, browser] = await Promise.all([serve(), launch()]);

const visitor = await browser.newPage();
for (const label of ["first-visit", "second-visit"]) {
  const [began, bytes] = [performance.now(), server.bytesSent()];
  await visitor.goto(server.site);
  await visitor.locator("#cover").waitFor({ state: "hidden" });
  console.log(`time ${label} ${(performance.now() - began).toFixed(0)} ms`);
  while (!(await visitor.evaluate((site) => caches.match(site).then(Boolean), server.site))) await visitor.waitForTimeout(100);
  console.log(`bytes ${label} ${server.bytesSent() - bytes}`);
  await visitor.goto("about:blank");
}

for (const [label, address] of Object.entries(SCENES)) {
  const page = await browser.newPage({ bypassCSP: true, viewport: { width: 1920, height: 1080 } });
  await page.addInitScript(timeEachFrame);
  await page.goto(address(server.site));
  await page.waitForFunction(`times.length >= ${FRAMES_UNTIMED + FRAMES}`, null, { polling: 500, timeout: 0 });
  /** @type {number[]} */
  const times = await page.evaluate(`times.slice(${FRAMES_UNTIMED}, ${FRAMES_UNTIMED + FRAMES}).sort((a, b) => a - b)`);
  console.log(`time median-${label} ${times[FRAMES / 2].toFixed(1)} ms`);
  console.log(`ratio p99-${label} ${(times[FRAMES * 0.99 - 1] * 0.06).toFixed(3)}`);
  await page.close();
}
await browser.close();
server.close();
