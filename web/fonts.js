// The Korean fonts, which are fetched only when they are needed.

import { keepLater } from "./offline.js";

const FILES = ["NotoSansKR-Regular.otf", "NotoSansKR-Bold.otf"];
const MILLISECONDS_BETWEEN_TRIES = 5000;

/** @typedef {(regular: Uint8Array, bold: Uint8Array) => void} Taker */

/** @param {string} name @returns {Promise<Uint8Array>} */
async function fetchFont(name) {
  const response = await fetch(new URL(`fonts/${name}`, import.meta.url));
  if (!response.ok) throw new Error(name);
  keepLater(response);
  return new Uint8Array(await response.arrayBuffer());
}

export class Fonts {
  /** Nothing waits for a second try. */
  hasTried = false;
  /** @type {Promise<void> | undefined} */
  #firstTry;
  #take;

  /** @param {Taker} take */
  constructor(take) {
    this.#take = take;
  }

  /** @returns {Promise<void>} */
  fetch() {
    return (this.#firstTry ??= this.#keepTrying());
  }

  /** @returns {Promise<void>} */
  async #keepTrying() {
    await Promise.all(FILES.map(fetchFont)).then(
      ([regular, bold]) => this.#take(regular, bold),
      () => setTimeout(() => this.#keepTrying(), MILLISECONDS_BETWEEN_TRIES),
    );
    this.hasTried = true;
  }
}
