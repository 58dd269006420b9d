// Answers from what `offline.js` has kept. It lies beside the page, and is the same in every build.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = worker.registration.scope;
/** A lecture room's network may be too busy to answer at all. */
const MILLISECONDS_TO_WAIT = 3000;

/** @param {FetchEvent} event @returns {Promise<Response>} */
async function fetchAndKeep(event) {
  const response = await fetch(event.request);
  if (response.status === 200 && !response.redirected) {
    const copy = response.clone();
    event.waitUntil(caches.open(site).then((cache) => cache.put(event.request, copy)).catch(() => {}));
  }
  return response;
}

/** @param {RequestInfo} request @returns {Promise<Response | undefined>} */
function kept(request) {
  return caches.match(request, { cacheName: site, ignoreSearch: true, ignoreVary: true }).catch(() => undefined);
}

/** @param {Promise<Response>} fresh @param {() => Promise<Response | undefined>} spare @returns {Promise<Response>} */
async function freshOr(fresh, spare) {
  const late = new Promise((giveUp) => setTimeout(giveUp, MILLISECONDS_TO_WAIT));
  const sound = fresh.then((response) => (response.status < 500 ? response : undefined)).catch(() => undefined);
  return (await Promise.race([sound, late])) ?? (await spare()) ?? fresh;
}

/** A visit during an upload may have kept half a file.
 * @param {Response} response @param {string} build @param {string} name @returns {Promise<boolean>} */
async function isWhole(response, build, name) {
  const sums = await (await kept(`${site}${build}/sums.json`))?.json().catch(() => undefined);
  if (name === "sums.json") return Boolean(sums);
  const sum = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return sums?.[name] === btoa(String.fromCharCode(...new Uint8Array(sum)));
}

/** @param {FetchEvent} event @param {string} build @param {string} name @returns {Promise<Response>} */
async function partOfABuild(event, build, name) {
  const old = await kept(event.request);
  return old && (await isWhole(old.clone(), build, name)) ? old : freshOr(fetchAndKeep(event), async () => old);
}

/** A picture may have been kept for another screen. @param {Request} request @param {string} path @returns {Promise<Response | undefined>} */
async function keptForAnArticle(request, path) {
  const [, stem] = path.match(/^(.*?)(?:-narrow)?(?:-dark)?\.svg$/) ?? [];
  const others = stem ? ["", "-dark", "-narrow", "-narrow-dark"].map((screen) => `${site}${stem}${screen}.svg`) : [];
  return (await Promise.all([request, ...others].map(kept))).find(Boolean);
}

/** With no network, an article that was never read is still there as slides. @param {Request} request @param {string} path @returns {Response} */
function slidesFor(request, path) {
  if (request.mode !== "navigate") return Response.error();
  const [, language = "en", lesson] = path.match(/^learn\/(?:(\w\w)\/)?(?:([\w-]+)\/)?/) ?? [];
  return Response.redirect(`${site}#${lesson ? `v=1&open=${lesson}&` : ""}lang=${language}`);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(site)) return;
  // Other files in the same folder are not ours to keep.
  const [path] = request.url.slice(site.length).split(/[?#]/);
  const [, build, name] = path.match(/^(build-[0-9a-f]{16})\/(.*)/) ?? [];
  if (build) {
    event.respondWith(partOfABuild(event, build, name));
  } else if (path === "" || path === "index.html") {
    event.respondWith(freshOr(fetch(request), () => kept(site)));
  } else if (path.startsWith("learn/")) {
    const fresh = fetchAndKeep(event);
    event.respondWith(freshOr(fresh, () => keptForAnArticle(request, path)).catch(() => slidesFor(request, path)));
  }
});
