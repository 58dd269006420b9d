// What is kept in the browser from one visit to the next: settings, and unsaved work.

const UNSAVED = "sweepstar.unsaved.";
/** How long the other tabs get to say that they are still there. */
const ROLL_CALL_MILLISECONDS = 500;

/** @typedef {"settings" | "unsaved" | "orphan"} Kept */

/**
 * Storage may be full or forbidden.
 * @template T @param {() => T} use @returns {T | undefined}
 */
function quietly(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {string | undefined} text @returns {boolean} whether it worked */
function put(key, text) {
  const write = () => (text === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, text));
  return quietly(() => (write(), true)) ?? false;
}

/**
 * Holds a lock for as long as this tab lives. A page that is not served securely has no locks.
 * @param {string} name @returns {Promise<boolean>} false if another tab is known to hold it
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

/** Each tab keeps its work under its own name. Work that no tab answers for has lost its tab. */
export class Shelf {
  /** @type {string | undefined} */
  unsavedWork;
  /** Whether storage holds all of that. */
  isWorkKept = true;
  #own = `${UNSAVED}${Date.now()}.${Math.random()}`;
  /** @type {Record<Kept, string | undefined>} */
  #keys = { settings: "sweepstar.settings", unsaved: this.#own, orphan: undefined };
  #tabs = new BroadcastChannel("sweepstar");

  async claim() {
    await lock(this.#own);
    /** @type {Set<string>} */
    const present = new Set();
    this.#tabs.onmessage = ({ data }) => (data === "who" ? this.#tabs.postMessage(this.#own) : present.add(data));
    // A tab that slept through the roll call may have had its copy discarded.
    const keepAgain = () => this.unsavedWork && !this.load("unsaved") && this.store("unsaved", this.unsavedWork);
    for (const event of ["storage", "visibilitychange"]) addEventListener(event, keepAgain);

    const keys = (quietly(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(UNSAVED));
    if (keys.length > 0 && !navigator.locks) {
      this.#tabs.postMessage("who");
      await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MILLISECONDS));
    }
    for (const key of keys.sort().reverse()) {
      if (!present.has(key) && (await lock(key))) {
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

  /** @param {Kept} what @param {string | undefined} text @returns {boolean} whether it worked */
  store(what, text) {
    const key = this.#keys[what];
    const isKept = key !== undefined && put(key, text);
    if (what === "unsaved") [this.unsavedWork, this.isWorkKept] = [text, isKept || text === undefined];
    return isKept;
  }

  /** @param {string} work @returns {boolean} whether it worked */
  keepDamaged(work) {
    return put(`sweepstar.damaged.${Date.now()}.${Math.random()}`, work);
  }
}
