// The page reads without this. It makes figures live, opens answers, and copies code.

/** @param {HTMLElement} figure @param {HTMLElement} button */
function switchLiveness(figure, button) {
  const { figure: src, title, other = "" } = button.dataset;
  const isLive = figure.classList.toggle("is-live");
  if (isLive) figure.prepend(Object.assign(document.createElement("iframe"), { src, title }));
  else figure.querySelector("iframe")?.remove();
  // A live figure has its own link to the lab.
  for (const part of figure.querySelectorAll("picture, .ways a")) part.toggleAttribute("hidden", isLive);
  [button.dataset.other, button.textContent] = [button.textContent, other];
}

for (const figure of document.querySelectorAll("figure")) {
  const button = figure.querySelector("button");
  if (!button) continue;
  button.hidden = false;
  figure.classList.add("can-be-live");
  for (const part of [button, figure.querySelector("picture")]) {
    part?.addEventListener("click", () => switchLiveness(figure, button));
  }
}

document.querySelector(".advice")?.removeAttribute("hidden");

for (const choice of document.querySelectorAll(".choices summary")) {
  choice.addEventListener("click", () => choice.closest(".question")?.querySelector(".answer")?.setAttribute("open", ""));
}

for (const listing of document.querySelectorAll(".listing")) {
  const [button, code] = [listing.querySelector("button"), listing.querySelector("code")];
  if (!button || !code || !navigator.clipboard) continue;
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", async () => {
    getSelection()?.selectAllChildren(code);
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = button.dataset.copied ?? label;
    setTimeout(() => (button.textContent = label), 2000);
  });
}

function fetchEveryPicture() {
  for (const picture of document.images) picture.loading = "eager";
}

addEventListener("beforeprint", fetchEveryPicture);
// The site then keeps them, for when there is no network.
addEventListener("load", () => navigator.serviceWorker?.controller && fetchEveryPicture());
