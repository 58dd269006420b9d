// Loads the program, and does for it whatever needs the browser's own interfaces.

import load, { Sweepstar } from "./sweepstar.js";
import { Python } from "./python.js";
import { Shelf } from "./shelf.js";
import { say, speak } from "./words.js";

/** The build fills this in. A server that compresses the program reports some other length. */
const PROGRAM_BYTES = Number("%PROGRAM_BYTES%");
/** One more than the program accepts, so that it can refuse a larger file without all of it. */
const MOST_BYTES_READ = 64 * 2 ** 20 + 1;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const picker = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
const [cover, status, narration] = /** @type {HTMLElement[]} */ (
  ["cover", "status", "narration"].map((id) => document.getElementById(id))
);

/** What the program asks of the page. `src/host/browser/host.rs` declares the same methods. */
class Page extends Shelf {
  #isPresenting = false;
  /** @type {(isCopied: boolean) => void} */
  onCopied = () => {};
  onPythonHeard = () => {};

  /** @param {string} runner @returns {Python} */
  python(runner) {
    return Python.take(runner, () => this.onPythonHeard());
  }

  /** @returns {boolean} */
  isHandheld() {
    return matchMedia("(pointer: coarse)").matches;
  }

  /** @returns {boolean} */
  hasMipmaps() {
    return document.createElement("canvas").getContext("webgl2") !== null;
  }

  /** @returns {string} */
  address() {
    return location.href;
  }

  /** @returns {boolean} */
  wantsStillness() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** @returns {string[]} */
  languages() {
    return [...navigator.languages];
  }

  /** @param {string} sentence @param {string} language @param {boolean} isPresenting */
  follow(sentence, language, isPresenting) {
    if (document.documentElement.lang !== language) speak([language]);
    if (narration.textContent !== sentence) narration.textContent = sentence;
    if (this.#isPresenting === isPresenting) return;
    this.#isPresenting = isPresenting;
    // Where full screen is refused, the presentation still fills the tab.
    if (isPresenting) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  }

  /** @returns {string} what a reload needs besides the address */
  keptWithAddress() {
    return typeof history.state === "string" ? history.state : "";
  }

  /** @param {string} address @param {string} kept */
  showAddress(address, kept = this.keptWithAddress()) {
    try {
      history.replaceState(kept, "", address);
    } catch {
      // Safari refuses a quick run of these, as when a clicker's key is held.
    }
  }

  /** A page that is not served securely has no clipboard, but it has an address bar. @param {string} link */
  copy(link) {
    if (link.startsWith(`${location.href.split("#")[0]}#`)) this.showAddress(link);
    (navigator.clipboard?.writeText(link) ?? Promise.reject()).then(
      () => this.onCopied(true),
      () => this.onCopied(false),
    );
  }

  /** @param {string} work @returns {boolean} whether it is safe */
  setAside(work) {
    this.download("damaged-work.txt", [work]);
    return this.keepDamaged(work);
  }

  pickFiles() {
    picker.value = "";
    picker.click();
  }

  /** @param {string} name @param {BlobPart[]} pieces */
  download(name, pieces) {
    const href = URL.createObjectURL(new Blob(pieces, { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

/** @param {string} message */
function coverWith(message) {
  status.textContent = message;
  progress.hidden = true;
  cover.hidden = false;
}

/** @returns {Promise<ArrayBuffer>} */
async function fetchProgram() {
  const response = await fetch(new URL("sweepstar_bg.wasm", import.meta.url));
  if (response.status === 404) dispatchEvent(new Event("programmissing"));
  if (!response.ok || !response.body) throw new Error(say("site-server-refused", { status: response.status }));
  const counter = new TransformStream({
    transform(piece, next) {
      progress.value += piece.length / PROGRAM_BYTES;
      next.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** eframe takes typing through a hidden field. With these on, iOS curls quotes and respells names in code. */
function takeTypingLiterally() {
  const field = document.querySelector("input[type=text]");
  field?.setAttribute("spellcheck", "false");
  field?.setAttribute("autocorrect", "off");
}

/** @param {Sweepstar} program @param {Page} page */
function listen(program, page) {
  /** @param {FileList | null | undefined} list */
  const open = async (list) => {
    /** @type {Map<string, Uint8Array>} */
    const files = new Map();
    for (const file of [...(list ?? [])]) {
      // A folder cannot be read, and the program then says that it is empty.
      const bytes = await file.slice(0, MOST_BYTES_READ).arrayBuffer().catch(() => []);
      files.set(file.name, new Uint8Array(bytes));
    }
    program.openFiles(files);
  };
  picker.addEventListener("change", () => open(picker.files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener(
    "drop",
    (event) => {
      event.preventDefault();
      event.stopPropagation();
      open(event.dataTransfer?.files);
    },
    { capture: true },
  );
  addEventListener(
    "keydown",
    (event) => {
      // A clicker's F5 must present, and not reload. Ctrl+R still does.
      const isOurs = event.ctrlKey || event.metaKey ? "eEyY+=-0" : ["F1", "F5"];
      if (isOurs.includes(event.key)) event.preventDefault();
      // The program would hear of this key a frame later, which is too late for Safari's picker.
      if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "o") {
        event.preventDefault();
        event.stopPropagation();
        page.pickFiles();
      }
    },
    { capture: true },
  );
  // eframe takes each further finger for a click, before it hears that it is a finger.
  for (const type of /** @type {const} */ (["pointerdown", "pointerup"])) {
    addEventListener(type, (event) => event.isPrimary || event.stopPropagation(), { capture: true });
  }
  page.onCopied = (isCopied) => program.copied(isCopied);
  page.onPythonHeard = () => program.hearPython();
  addEventListener("hashchange", () => location.hash && program.openLink(location.href));
  addEventListener("beforeunload", (event) => page.unsavedWork && event.preventDefault());
  addEventListener("fullscreenchange", () => document.fullscreenElement || program.leftFullScreen());
  const reload = () => say(page.isWorkKept ? "site-reload" : "site-reload-and-lose");
  canvas.addEventListener("webglcontextlost", () => coverWith(`${say("site-graphics-reset")} ${reload()}`));
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) coverWith(`${say("site-crashed")} ${reload()}`);
  });
}

async function start() {
  speak([...new URLSearchParams(location.hash.slice(1)).getAll("lang"), ...navigator.languages]);
  const trial = document.createElement("canvas");
  if (!(trial.getContext("webgl2") ?? trial.getContext("webgl"))) return coverWith(say("site-needs-webgl"));
  status.textContent = say("site-loading");
  progress.hidden = false;
  await load({ module_or_path: await fetchProgram() });
  const page = new Page();
  await page.claim();
  const program = await Sweepstar.start(canvas, page);
  takeTypingLiterally();
  listen(program, page);
  Object.assign(globalThis, { sweepstar: program });
  cover.hidden = true;
  canvas.focus();
}

start().catch((error) => coverWith(say("site-did-not-start", { cause: error.message ?? error })));
