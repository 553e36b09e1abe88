// Keeps the page current. The server does all the drawing: on any event, this fetches the page again.
(() => {
  const RETRY_MS = 5000;
  let latest = 0;

  /**
   * Puts a new page in place of the old, keeping what the visitor has opened, focused and scrolled.
   * @param {Document} fresh
   */
  function show(fresh) {
    const [before, after] = [document.querySelector("main"), fresh.querySelector("main")];
    if (!before || !after) return;
    for (const { id } of before.querySelectorAll("details[open]")) fresh.getElementById(id)?.setAttribute("open", "");
    if (before.isEqualNode(after)) return;
    const focused = document.activeElement?.id;
    const scrolled = document.getElementById("grid")?.scrollLeft ?? 0;
    before.replaceWith(after);
    document.title = fresh.title;
    document.getElementById("grid")?.scrollTo(scrolled, 0);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  /** @returns {Promise<boolean>} whether the bracket may still be shared */
  async function refresh() {
    const mine = ++latest;
    try {
      const answer = await fetch(location.href);
      if (answer.status === 404) {
        document.querySelector("main")?.replaceChildren("This bracket is no longer shared.");
        return false;
      }
      if (!answer.ok) throw new Error(answer.statusText);
      const html = await answer.text();
      if (mine === latest) show(new DOMParser().parseFromString(html, "text/html"));
    } catch {
      setTimeout(() => mine === latest && refresh(), RETRY_MS);
    }
    return true;
  }

  function follow() {
    const stream = new EventSource(`${location.pathname}/events`);
    // Something may have happened between drawing the page and opening the stream.
    stream.onopen = refresh;
    stream.onmessage = (message) => {
      document.getElementById("news")?.replaceChildren(JSON.parse(message.data).summary);
      refresh();
    };
    // EventSource connects again by itself, unless the server refused it.
    stream.onerror = async () => {
      if (stream.readyState === EventSource.CLOSED && (await refresh())) setTimeout(follow, RETRY_MS);
    };
  }

  follow();
})();
