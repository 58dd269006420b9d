// The page's own phrases, from `site.ftl`. They are needed before the program has loaded, and after it has crashed.

/** By language and then by id, with `{name}` for each value. The build fills this in. */
const PHRASES = /** @type {Record<string, Record<string, string>>} */ (JSON.parse("%PHRASES%"));

/** Takes up the first of these that there are phrases for. @param {readonly string[]} tags */
export function speak(tags) {
  const wanted = tags.flatMap((tag) => [tag, tag.split("-")[0]]);
  document.documentElement.lang = wanted.find((tag) => Object.hasOwn(PHRASES, tag)) ?? "en";
  document.querySelector("canvas")?.setAttribute("aria-label", say("site-canvas"));
  document.querySelector("progress")?.setAttribute("aria-label", say("site-progress"));
}

/** @param {string} id @param {Record<string, unknown>} values @returns {string} */
export function say(id, values = {}) {
  const phrase = PHRASES[document.documentElement.lang][id] ?? PHRASES.en[id];
  return phrase.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
