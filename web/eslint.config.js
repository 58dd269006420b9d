import js from "@eslint/js";
import globals from "globals";

// A test runs in Node, and hands functions to the page.
const inTests = { ...globals.node, sweepstar: "readonly", isSamePage: "readonly", causes: "readonly" };

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["add-phrases.js", "name-build.js", "pack-program.js"], languageOptions: { globals: globals.node } },
  { files: ["bench.js", "tests/**"], languageOptions: { globals: inTests } },
];
