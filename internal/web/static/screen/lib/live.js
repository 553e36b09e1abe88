// The screen holds no game state: each part reads what it shows, and reads it
// again after every event. ETags make the reads that find no change cheap.
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../../croupier.js";

/** @import { Croupier } from "../../croupier.js" */

/** @type {Set<() => Promise<void>>} */
const readers = new Set();

/** Has everything on the screen read again. */
export const refresh = () => Promise.all([...readers].map((read) => read()));

const events = new EventTarget();

/**
 * Calls a listener at each of the campaign's events, and returns the function that stops it.
 * @param {() => unknown} listener
 */
export function onEvent(listener) {
  events.addEventListener("event", listener);
  return () => events.removeEventListener("event", listener);
}

/**
 * Keeps what `load` returns up to date. A lost connection leaves the last value standing.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs What `load` depends on.
 * @returns {{ value?: T, error?: Error }}
 */
export function useLive(load, inputs) {
  const [state, setState] = useState(/** @type {{ value?: T, error?: Error }} */ ({}));
  useEffect(() => {
    const read = inTurn(async () => {
      const next = await load().then((value) => ({ value }), (error) => ({ error }));
      if (!readers.has(read)) return;
      const passing = "error" in next && next.error instanceof Problem && next.error.uncertain;
      setState((last) => (passing ? { ...last, ...next } : next));
    });
    readers.add(read);
    read();
    return () => void readers.delete(read);
  }, inputs);
  return state;
}

/**
 * Runs `work` one call at a time, so that an old answer never lands on a newer.
 * Calls made while it runs share the next turn.
 * @param {() => Promise<void>} work
 */
function inTurn(work) {
  let last = Promise.resolve();
  let queued = false;
  return () => {
    if (!queued) {
      queued = true;
      last = last.then(() => {
        queued = false;
        return work();
      });
    }
    return last;
  };
}

/**
 * Follows the campaign's events while the page is in view. A hidden page lets
 * its stream go, because a browser has only six connections for all its tabs.
 * @param {Croupier} api
 */
export function useStream(api) {
  const [live, setLive] = useState(/** @type {boolean | undefined} */ (undefined));
  const [news, setNews] = useState("");

  /** @param {boolean} connected */
  function onConnection(connected) {
    setLive(connected);
    if (connected) refresh();
  }

  /** @param {AbortSignal} signal */
  async function follow(signal) {
    for await (const event of api.events({ signal, onConnection })) {
      setNews(event.summary);
      events.dispatchEvent(new Event("event"));
      refresh();
    }
  }

  useEffect(() => {
    let stream = new AbortController();
    // This cannot wait for a render: a page that is left is frozen at once, connections and all.
    function restart() {
      stream.abort();
      stream = new AbortController();
      // The stream only fails when the token is refused, which reading again will report.
      if (!document.hidden) follow(stream.signal).catch(refresh);
    }
    restart();
    document.addEventListener("visibilitychange", restart);
    return () => {
      document.removeEventListener("visibilitychange", restart);
      stream.abort();
    };
  }, [api]);

  return { live, news };
}
