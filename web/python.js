// A student's Python, in a worker that can reach neither other hosts nor the page's saved work.
//
// A worker made from a data: address has an origin of its own, and so no storage. It also takes on
// the page's content security policy, which names no other host.

import { say } from "./words.js";

/** The build fills this in. */
const PYTHON_BYTES = Number("%PYTHON_BYTES%");
const FILES = ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @typedef {["line" | "loading" | "ended", string]} Heard */
/** @typedef {{ address: string, files: Record<string, ArrayBuffer> }} Parts WebKit lets such a worker read no Blob. */

/** @type {Promise<Parts> | undefined} */
let parts;
let bytesFetched = 0;
/** @type {Python | undefined} One that has answered everything. Starting another takes seconds. */
let spare;

/** @param {string} path @returns {Promise<ArrayBuffer>} */
async function fetchFile(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (response.status === 404) throw new Error(say("site-file-is-gone", { path }));
  if (!response.ok || !response.body) throw new Error(say("site-server-refused-file", { status: response.status, path }));
  const counter = new TransformStream({
    transform(piece, next) {
      bytesFetched += piece.length;
      next.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @returns {Promise<Parts>} */
async function fetchParts() {
  bytesFetched = 0;
  const paths = ["python-worker.js", ...FILES.map((name) => `python/${name}`)];
  const [worker, ...files] = await Promise.all(paths.map(fetchFile));
  return {
    address: `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(worker))}`,
    files: Object.fromEntries(FILES.map((name, index) => [name, files[index]])),
  };
}

/** `src/host/browser/python.rs` declares the same methods. */
export class Python {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {"fetching" | "starting" | "ready" | "stopped"} */
  #stage = "fetching";
  /** @type {string[]} What was sent before it was ready. */
  #unsent = [];
  /** @type {Heard[]} */
  #heard = [];
  #lastReport = -Infinity;
  #wake = () => {};

  /** @param {string} runner @param {() => void} wake called whenever there is something to hear @returns {Python} */
  static take(runner, wake) {
    const python = spare ?? new Python();
    python.#wake = wake;
    const fail = (/** @type {Error} */ error) => python.#fail(say("site-python-not-fetched", { cause: error.message }));
    if (!spare) python.#start(runner).catch(fail);
    spare = undefined;
    return python;
  }

  /** @param {string} runner */
  async #start(runner) {
    parts ??= fetchParts();
    const { address, files } = await parts.catch((error) => {
      parts = undefined;
      throw error;
    });
    if (this.#stage === "stopped") return;
    this.#stage = "starting";
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(say("site-python-stopped", { cause: event.message ?? say("site-python-unsupported") }));
    };
    this.#worker.onmessage = ({ data }) => {
      if (data === true) {
        this.#stage = "ready";
        this.#unsent.splice(0).forEach((line) => this.send(line));
      } else if (typeof data === "string") {
        this.#heard.push(["line", data]);
        this.#wake();
      } else {
        this.#fail(say("site-python-stopped", { cause: data?.error }));
      }
    };
    this.#worker.postMessage({ runner, files });
  }

  /** @param {string} how */
  #fail(how) {
    this.#heard.push(["ended", how]);
    this.#wake();
  }

  /** @param {string} line */
  send(line) {
    if (this.#stage === "ready") this.#worker?.postMessage(line);
    else this.#unsent.push(line);
  }

  /** @returns {Heard | undefined} */
  hear() {
    if (this.#heard.length || this.#stage === "ready" || performance.now() < this.#lastReport + 100) {
      return this.#heard.shift();
    }
    this.#lastReport = performance.now();
    return ["loading", String(Math.min(1, bytesFetched / PYTHON_BYTES))];
  }

  keep() {
    spare?.stop();
    this.#wake = () => {};
    this.#heard = [];
    spare = this;
  }

  stop() {
    this.#stage = "stopped";
    this.#wake = () => {};
    this.#worker?.terminate();
  }
}
