// Pages that a teacher might put figures into. They have an origin of their own.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after } from "node:test";
import { native, site } from "./site.js";

const embed = (...words) => native("link", ...words, "--site", site).embed;
const search = embed("around-the-wall", "--figure", "--sliders", "weight");
const space = '<p style="height:1500px">Words</p>';
const column = (body) => `<!doctype html><meta name="viewport" content="width=device-width"><body style="max-width:800px;margin:0">${body}`;
const slide = (body) => `<section><div style="width:800px">${body}</div></section>`;

const PAGES = {
  "/long": column(`<button id="before">Before</button>${search}<button id="after">After</button>${space}${space}`),
  "/far": column(`${space}${space}${search.replace('loading="lazy"', "")}${space}`),
  "/twenty": column(embed("back-and-forth", "--figure").repeat(20)),
  "/deck": `<!doctype html><link rel="stylesheet" href="reveal.css"><div class="reveal"><div class="slides">
    ${slide(search)}${slide("Two")}${slide(embed("indecisive-monster", "--slide", "summary", "--figure"))}${slide("Four")}
    </div></div><script src="reveal.js"></script>
    <script>Reveal.initialize({ transition: "none", minScale: 1, maxScale: 1, center: false })</script>`,
};

const server = createServer(async ({ url }, response) => {
  const type = { "/reveal.css": "text/css", "/reveal.js": "text/javascript" }[url];
  response.writeHead(200, { "content-type": type ?? "text/html; charset=utf-8" });
  response.end(type ? await readFile(new URL(`../node_modules/reveal.js/dist${url}`, import.meta.url)) : PAGES[url]);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
after(() => server.close().closeAllConnections());

export const host = `http://127.0.0.1:${server.address().port}`;
/** In the search's figure, which is 800 by 600 px. */
export const PLACES = { stage: [20, 150], slider: [150, 540], nextStep: [204, 576] };
