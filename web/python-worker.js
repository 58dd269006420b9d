// Starts Pyodide from the files that the page has fetched, and passes lines to the runner and back.

const MOST_BYTES = 2 ** 30;
const BYTES_PER_PAGE = 65536;

/** Python then raises a MemoryError, where the tab would have crashed. */
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * BYTES_PER_PAGE > MOST_BYTES) throw new RangeError("out of memory");
  return grow.call(this, pages);
};

/** @param {unknown} error */
const fail = (error) => postMessage({ error: String(error).slice(0, 200) });

/** @param {{ runner: string, files: Record<string, ArrayBuffer> }} parts */
async function start({ runner, files }) {
  /** @param {string} name */
  const module = (name) => import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(files[name]))}`);
  // Pyodide asks for its files by address.
  globalThis.fetch = async (address) => {
    const file = files[String(address).split("/").pop() ?? ""];
    if (!file) throw new TypeError("there is no network here");
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  const { loadPyodide } = await module("pyodide.js");
  const pyodide = await loadPyodide({
    indexURL: "https://python.invalid/",
    createPyodideModule: (await module("pyodide.asm.js")).default,
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
  });
  const globals = pyodide.toPy({ __name__: "runner" });
  pyodide.runPython(runner, { globals });
  const { hear } = globals.get("Runner")((/** @type {string} */ line) => postMessage(line));
  onmessage = ({ data }) => {
    try {
      hear(data);
    } catch (error) {
      fail(error);
    }
  };
  postMessage(true);
}

onmessage = ({ data }) => start(data).catch(fail);
