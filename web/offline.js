// Keeps this build in the browser, so that the next visit needs no network.

const build = new URL(".", import.meta.url).href;
const site = new URL("..", build).href;

/** @type {Response[]} */
const fetchedEarly = [];

/** On a first visit the service worker comes too late, and a large file must not be fetched twice.
 * @param {Response} response */
export function keepLater(response) {
  if (navigator.serviceWorker?.controller === null) fetchedEarly.push(response.clone());
}

async function keepTheBuild() {
  await navigator.serviceWorker.register(`${site}service-worker.js`);
  await navigator.serviceWorker.ready;
  const cache = await caches.open(site);
  for (const response of fetchedEarly.splice(0)) await cache.put(response.url, response);
  await cache.add(`${build}sums.json`);
  const used = performance.getEntriesByType("resource").filter(({ name }) => name.startsWith(build));
  for (const { name } of used) if (!(await cache.match(name, { ignoreVary: true }))) await cache.add(name);

  // The page goes in last, so the one that is kept always has its build.
  const page = await (await fetch(site)).text();
  if (!page.includes(build.slice(site.length))) return;
  await cache.put(site, new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } }));
  const isOutdated = (/** @type {Request} */ { url }) => url.startsWith(`${site}build-`) && !url.startsWith(build);
  for (const request of (await cache.keys()).filter(isOutdated)) await cache.delete(request);
}

/** A page that is not served securely cannot keep anything, and works as before. */
export function keepForNextTime() {
  keepTheBuild().catch(() => {});
}
