// Fetches the program. It comes packed with Brotli, since many servers would send it unpacked.

import loadUnpacker, { decompress } from "./brotli_dec_wasm.js";
import { keepLater } from "./offline.js";
import { say } from "./words.js";

/** The build fills this in. A server that compresses it again reports some other length. */
const PROGRAM_BYTES = Number("%PROGRAM_BYTES%");

/** @param {string} name @param {(bytes: number) => void} count @returns {Promise<ArrayBuffer>} */
async function fetchPart(name, count) {
  const response = await fetch(new URL(name, import.meta.url));
  if (response.status === 404) dispatchEvent(new Event("programmissing"));
  if (response.ok) keepLater(response);
  if (!response.ok || !response.body) throw new Error(say("site-server-refused", { status: response.status }));
  const counter = new TransformStream({
    transform(piece, next) {
      count(piece.length);
      next.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @param {HTMLProgressElement} progress @returns {Promise<Uint8Array>} */
export async function fetchProgram(progress) {
  const [packed] = await Promise.all([
    fetchPart("program.bin", (bytes) => (progress.value += bytes / PROGRAM_BYTES)),
    fetchPart("brotli_dec_wasm_bg.wasm", () => {}).then((bytes) => loadUnpacker({ module_or_path: bytes })),
  ]);
  return decompress(new Uint8Array(packed));
}
