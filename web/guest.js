// Manners inside another page, which keeps its own scrolling and its own clicker.

/** What reveal.js calls the move that each key of a clicker asks for. */
const TURNS = /** @type {Record<string, "prev" | "next" | undefined>} */ ({
  PageUp: "prev",
  PageDown: "next",
  ArrowLeft: "prev",
  ArrowRight: "next",
});

export const isFigure = new URLSearchParams(location.hash.slice(1)).has("figure");
export const isGuest = isFigure || parent !== window;

/** What the program has a use for just now. */
export const wanted = { prev: false, next: false, touches: false };

let isInADeck = false;

function giveKeysBack() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  parent.focus();
}

/** A whole program has text fields and dialogs, which need Tab and Esc. @param {KeyboardEvent} event */
function shareKey(event) {
  const turn = TURNS[event.key];
  const isClickers = event.key.startsWith("Page") || (isInADeck && isFigure && !wanted.prev && !wanted.next);
  if (turn && isClickers && !wanted[turn]) {
    // The browser then scrolls an ordinary page, and a deck follows the message.
    event.stopPropagation();
    parent.postMessage(JSON.stringify({ method: turn }), "*");
    setTimeout(giveKeysBack);
  } else if (isFigure && (event.key === "Escape" || event.key === "Tab")) {
    event.stopPropagation();
    if (event.key === "Escape") giveKeysBack();
  } else if (["PageUp", "PageDown", "Home", "End"].includes(event.key) && !event.ctrlKey) {
    event.preventDefault();
  }
}

/** The program would take a finger that scrolled the page, and so stayed in its place, for a tap. @param {PointerEvent} event */
function callOffTap({ clientX, clientY, target }) {
  target?.dispatchEvent(new MouseEvent("mousemove", { clientX, clientY: clientY - 1e4, bubbles: true }));
}

/** Call it before the page has loaded, which is when a deck says that the slide is up. */
export function behaveAsAGuest() {
  const first = { capture: true, passive: false };
  document.documentElement.classList.add("guest");
  addEventListener("keydown", shareKey, first);
  addEventListener("wheel", (event) => (isFigure || !document.hasFocus()) && event.stopPropagation(), { capture: true, passive: true });
  addEventListener("touchstart", (event) => wanted.touches && event.preventDefault(), first);
  // Otherwise the browser would follow a tap with the events of a mouse.
  addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), first);
  let last = new PointerEvent("pointerdown");
  addEventListener("pointerdown", (event) => (last = event), first);
  addEventListener("pointercancel", () => callOffTap(last), first);
  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    isInADeck ||= data === "slide:start";
    if (data === "slide:stop" && document.hasFocus()) giveKeysBack();
  });
}

/** eframe takes the focus as it starts. @param {() => Promise<void>} start */
export async function withoutTakingTheFocus(start) {
  document.body.inert = true;
  await start().finally(() => (document.body.inert = false));
  document.querySelector("input[type=text]")?.setAttribute("tabindex", "-1");
}

/** Calls `follow` now or soon, and again whenever the page comes into sight or leaves it. @param {(isInSight: boolean) => void} follow */
export function watchSight(follow) {
  const observer = new IntersectionObserver((entries) => {
    const { isIntersecting, intersectionRect } = entries[entries.length - 1];
    follow(isIntersecting && intersectionRect.width * intersectionRect.height > 0);
  }, { threshold: [0, 0.01] });
  observer.observe(document.documentElement);
}
