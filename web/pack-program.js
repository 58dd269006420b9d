// Packs the program with Brotli: `node pack-program.js WASM PACKED`.

import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";

const [wasm, packed] = process.argv.slice(2);
const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
writeFileSync(packed, brotliCompressSync(readFileSync(wasm), { params }));
