// Keeps the page current. The server does all the drawing: this asks whether the page has changed.
// It holds no stream, since over HTTP/1.1 a browser has six connections to a server for all its tabs and frames.
/* global localiseDates -- The server puts dates.js before this file. */
(() => {
  const PAUSE_MS = 2000;
  /** A page that has not changed for this long asks a fifth as often. */
  const QUIET_MS = 10 * 60_000;
  const TIMEOUT_MS = 20_000;
  let etag = "";
  let changed = Date.now();

  /**
   * Puts a new page in place of the old, keeping what the visitor has opened, focused and scrolled.
   * @param {Document} fresh
   */
  function show(fresh) {
    const [before, after] = [document.querySelector("main"), fresh.querySelector("main")];
    if (!before || !after) return;
    localiseDates(fresh);
    for (const { id } of before.querySelectorAll("details[open]")) fresh.getElementById(id)?.setAttribute("open", "");
    if (before.isEqualNode(after)) return;
    const focused = document.activeElement?.id;
    const scrolled = document.getElementById("grid")?.scrollLeft ?? 0;
    before.replaceWith(after);
    changed = Date.now();
    document.title = fresh.title;
    document.documentElement.lang = fresh.documentElement.lang;
    const news = after.querySelectorAll(
      "#bracket .status, .story li:last-child, .results li:first-child p:nth-child(2)",
    );
    const lines = [...news].map(({ textContent }) => Object.assign(document.createElement("p"), { textContent }));
    document.getElementById("news")?.replaceChildren(...lines);
    document.getElementById("grid")?.scrollTo(scrolled, 0);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  async function refresh() {
    // The tag is sent from here, as a sandboxed frame has no use of the browser's cache.
    const answer = await fetch(location.href, {
      headers: { Accept: "text/html", ...(etag && { "If-None-Match": etag }) },
      cache: "no-store",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (answer.status !== 200 && answer.status !== 404) return;
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
    // A proxy may answer with a page of its own while the server is down.
    if (!fresh.querySelector("main#bracket, main#campaign, main#waiting, main#missing")) return;
    etag = answer.headers.get("ETag") ?? "";
    show(fresh);
  }

  /** Waits until it is time to ask again: after a pause, or for a hidden page, when it is shown. */
  function turn() {
    return new Promise((resolve) => {
      const over = new AbortController();
      const wake = () => {
        if (document.hidden) return;
        over.abort();
        resolve(undefined);
      };
      document.addEventListener("visibilitychange", wake, { signal: over.signal });
      setTimeout(wake, Date.now() - changed < QUIET_MS ? PAUSE_MS : 5 * PAUSE_MS);
    });
  }

  async function follow() {
    while (!document.getElementById("missing")) {
      await turn();
      await refresh().catch(() => undefined); // The next turn tries again.
    }
  }

  // WordPress names its frame with a secret, and makes it as tall as it is told, up to a limit.
  const secret = new URLSearchParams(location.hash.slice(1)).get("secret");
  if (secret) {
    new ResizeObserver(() =>
      parent.postMessage({ message: "height", value: document.body.offsetHeight, secret }, "*"),
    ).observe(document.body);
  }
  follow();
})();
