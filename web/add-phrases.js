// Puts each language's `site.ftl` into the built site: `node add-phrases.js SITE`.

import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { FluentBundle, FluentResource } from "@fluent/bundle";

const LANGUAGES = join(import.meta.dirname, "../assets/languages");

/** @param {string} tag @returns {Record<string, string>} */
function phrasesOf(tag) {
  const file = join(LANGUAGES, tag, "site.ftl");
  const resource = new FluentResource(existsSync(file) ? readFileSync(file, "utf8") : "");
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(resource);
  // Fluent writes a value that it is not given as {$name}.
  const written = resource.body.map(({ id, value }) => [id, bundle.formatPattern(value ?? "", {}, [])]);
  return Object.fromEntries(written.map(([id, text]) => [id, text.replaceAll("{$", "{")]));
}

/** @param {string} name @param {string} gap @param {string} filling */
function fill(name, gap, filling) {
  const text = readFileSync(join(import.meta.dirname, name), "utf8");
  writeFileSync(join(process.argv[2], name), text.split(gap).join(filling));
}

const phrases = Object.fromEntries(readdirSync(LANGUAGES).map((tag) => [tag, phrasesOf(tag)]));
fill("words.js", '"%PHRASES%"', JSON.stringify(JSON.stringify(phrases)));

// With no script to choose a language, this is said in each.
const needs = Object.entries(phrases).map(([tag, own]) => {
  const text = (own["site-needs-scripts"] ?? "").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<span lang="${tag}">${text}</span>`;
});
fill("index.html", "%NEEDS_SCRIPTS%", needs.join("<br />"));
