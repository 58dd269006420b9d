// Loads the program, and does for it whatever needs the browser's own interfaces.

import load, { Sweepstar } from "./sweepstar.js";
import { Fonts } from "./fonts.js";
import { behaveAsAGuest, isFigure, isGuest, wanted, watchSight, withoutTakingTheFocus } from "./guest.js";
import { keepForNextTime } from "./offline.js";
import { fetchProgram } from "./program.js";
import { Python } from "./python.js";
import { Shelf } from "./shelf.js";
import { say, speak } from "./words.js";

/** One more than the program accepts, so that it can refuse a larger file without all of it. */
const MOST_BYTES_READ = 64 * 2 ** 20 + 1;

let canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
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
  fonts = new Fonts(() => {});
  #hasMipmaps;

  /** @param {boolean} hasMipmaps */
  constructor(hasMipmaps) {
    super();
    this.#hasMipmaps = hasMipmaps;
  }

  /** @returns {boolean} whether they are still on their way */
  fetchFonts() {
    this.fonts.fetch();
    return !this.fonts.hasTried;
  }

  /** @returns {boolean} */
  isGuest() {
    return isGuest;
  }

  /** @param {boolean} prev @param {boolean} next @param {boolean} touches */
  shareInput(prev, next, touches) {
    Object.assign(wanted, { prev, next, touches });
  }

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
    return this.#hasMipmaps;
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

/** eframe takes typing through a hidden field. With these on, iOS curls quotes and respells names in code. */
function takeTypingLiterally() {
  const field = document.querySelector("input[type=text]");
  field?.setAttribute("spellcheck", "false");
  field?.setAttribute("autocorrect", "off");
}

/** @param {Sweepstar} program @param {Page} page */
function takeFilesAndLinks(program, page) {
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
  addEventListener("hashchange", () => location.hash && program.openLink(location.href));
  addEventListener("beforeunload", (event) => page.unsavedWork && event.preventDefault());
  addEventListener("fullscreenchange", () => document.fullscreenElement || program.leftFullScreen());
}

/** @param {Page} page @returns {string} */
function adviceToReload(page) {
  return say(page.isWorkKept && !isFigure ? "site-reload" : "site-reload-and-lose");
}

/** @param {Sweepstar} program @param {Page} page */
function listen(program, page) {
  // eframe takes each further finger for a click, before it hears that it is a finger.
  for (const type of /** @type {const} */ (["pointerdown", "pointerup"])) {
    addEventListener(type, (event) => event.isPrimary || event.stopPropagation(), { capture: true });
  }
  page.fonts = new Fonts((regular, bold) => program.addFonts(regular, bold));
  page.onCopied = (isCopied) => program.copied(isCopied);
  page.onPythonHeard = () => program.hearPython();
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) coverWith(`${say("site-crashed")} ${adviceToReload(page)}`);
  });
}

/** A browser allows only a few WebGL contexts at once, and may keep an unused one for a while. @param {HTMLCanvasElement} canvas */
function giveUpContext(canvas) {
  (canvas.getContext("webgl2") ?? canvas.getContext("webgl"))?.getExtension("WEBGL_lose_context")?.loseContext();
}

/** @returns {0 | 1 | 2} 0 if there is none */
function webGlVersion() {
  const trial = document.createElement("canvas");
  const version = trial.getContext("webgl2") ? 2 : trial.getContext("webgl") ? 1 : 0;
  giveUpContext(trial);
  return version;
}

/** @returns {Promise<[Sweepstar, Page] | undefined>} */
async function loadProgram() {
  const version = webGlVersion();
  if (version === 0) return void coverWith(say("site-needs-webgl"));
  status.textContent = say("site-loading");
  progress.hidden = false;
  await load({ module_or_path: await fetchProgram(progress) });
  const page = new Page(version === 2);
  if (!isFigure) await page.claim();
  const program = new Sweepstar(page);
  listen(program, page);
  if (program.speaksKorean()) await page.fonts.fetch();
  if (!isFigure) takeFilesAndLinks(program, page);
  Object.assign(globalThis, { sweepstar: program });
  keepForNextTime();
  return [program, page];
}

/** @param {Sweepstar} program */
async function show(program) {
  const start = () => program.show(canvas);
  await (isGuest ? withoutTakingTheFocus(start) : start());
  takeTypingLiterally();
  cover.hidden = true;
}

async function start() {
  const [program, page] = (await loadProgram()) ?? [];
  if (!program || !page) return;
  canvas.addEventListener("webglcontextlost", () => coverWith(`${say("site-graphics-reset")} ${adviceToReload(page)}`));
  await show(program);
  if (!isGuest) canvas.focus();
}

/** A figure loads when it is first in sight, and has a canvas only while it is. */
function startAFigure() {
  /** @type {Sweepstar | undefined} */
  let program;
  let [isShown, changes] = [false, Promise.resolve()];
  const hide = () => {
    const old = canvas;
    isShown = false;
    program?.hide();
    old.replaceWith((canvas = /** @type {HTMLCanvasElement} */ (old.cloneNode())));
    giveUpContext(old);
  };
  /** @param {boolean} isWanted */
  const change = async (isWanted) => {
    if (isWanted === isShown) return;
    if (!isWanted) return hide();
    program ??= (await loadProgram())?.[0];
    if (!program) return;
    const own = canvas;
    // With too many in sight at once, the browser takes back the oldest context.
    own.addEventListener("webglcontextlost", () => own === canvas && (coverWith(say("site-figure-asleep")), want(false)));
    await show(program);
    isShown = true;
  };
  /** @param {boolean} isWanted */
  const want = (isWanted) => void (changes = changes.then(() => change(isWanted)).catch(giveUp));
  watchSight(want);
  for (const type of ["pointerenter", "pointerdown"]) cover.addEventListener(type, () => want(true));
  addEventListener("hashchange", () => location.reload());
}

/** @param {Error} error */
function giveUp(error) {
  coverWith(say("site-did-not-start", { cause: error.message ?? error }));
}

const keys = new URLSearchParams(location.hash.slice(1));
speak([...keys.getAll("lang"), ...navigator.languages]);
if (isGuest) behaveAsAGuest();
if (isFigure) {
  document.documentElement.dataset.figure = keys.get("theme") ?? "";
  status.textContent = say("site-loading");
  startAFigure();
} else {
  start().catch(giveUp);
}
