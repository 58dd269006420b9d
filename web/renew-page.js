// A cached page may name a build that a later upload has removed. One reload fetches the new page.

function renewPage() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "navigate" || visit?.type === "back_forward") location.reload();
}

addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && renewPage(), { capture: true });
addEventListener("programmissing", renewPage);
