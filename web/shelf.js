// What is kept in the browser from one visit to the next: settings, and unsaved work.

const UNSAVED = "sweepstar.unsaved.";

/** @typedef {"settings" | "unsaved" | "orphan" | "unreadable"} Kept */

/**
 * Storage may be full or forbidden, which is no reason to trouble a lecture.
 * @template T @param {() => T} use @returns {T | undefined}
 */
function quietly(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * Holds a lock for as long as this tab lives. A page that is not served securely has no locks.
 * @param {string} name @returns {Promise<boolean>} whether no other tab holds it
 */
function lock(name) {
  return new Promise((resolve) => {
    const hold = (/** @type {Lock | null} */ granted) => {
      resolve(granted !== null);
      return granted && new Promise(() => {});
    };
    if (navigator.locks) navigator.locks.request(name, { ifAvailable: true }, hold).catch(() => resolve(true));
    else resolve(true);
  });
}

/** Each tab keeps its work under its own name. Work whose lock is free has lost its tab. */
export class Shelf {
  hasUnsavedWork = false;
  /** @type {Record<Kept, string | undefined>} */
  #keys = {
    settings: "sweepstar.settings",
    unsaved: `${UNSAVED}${Date.now()}.${Math.random()}`,
    orphan: undefined,
    unreadable: "sweepstar.unreadable-work",
  };

  async claim() {
    await lock(this.#keys.unsaved ?? "");
    const keys = quietly(() => Object.keys(localStorage)) ?? [];
    for (const key of keys.filter((key) => key.startsWith(UNSAVED)).sort().reverse()) {
      if (await lock(key)) {
        this.#keys.orphan = key;
        return;
      }
    }
  }

  /** @param {Kept} what @returns {string | undefined} */
  load(what) {
    const key = this.#keys[what];
    return (key && quietly(() => localStorage.getItem(key))) ?? undefined;
  }

  /** @param {Kept} what @param {string | undefined} text */
  store(what, text) {
    const key = this.#keys[what];
    if (what === "unsaved") this.hasUnsavedWork = text !== undefined;
    if (key) quietly(() => (text === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
  }
}
