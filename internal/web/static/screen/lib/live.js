// The screen holds no game state: each part reads what it shows, and reads it
// again after the events that concern it. ETags make the reads that find no change cheap.
import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../croupier.js";

/** @import { Croupier, Schemas } from "../../croupier.js" */

/** @type {Set<() => Promise<void>>} */
const readers = new Set();

/** Has everything on the screen read again. */
export const refresh = () => Promise.all([...readers].map((read) => read()));

/** @type {Set<(event: Schemas["Event"]) => unknown>} */
const listeners = new Set();

/**
 * Calls a listener at each of the campaign's events, and returns the function that stops it.
 * @param {(event: Schemas["Event"]) => unknown} listener
 */
export function onEvent(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/**
 * Keeps what `load` returns up to date. A lost connection leaves the last value standing.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs What `load` depends on.
 * @param {(event: Schemas["Event"]) => unknown} [concerns] Whether an event is a reason to read again. A reconnection always is.
 * @returns {{ value?: T, error?: Error }}
 */
export function useLive(load, inputs, concerns = () => true) {
  const [state, setState] = useState(/** @type {{ value?: T, error?: Error }} */ ({}));
  const latest = useRef(concerns);
  latest.current = concerns;
  useEffect(() => {
    const read = inTurn(async () => {
      const next = await load().then((value) => ({ value }), (error) => ({ error }));
      if (!readers.has(read)) return;
      const passing = "error" in next && next.error instanceof Problem && next.error.uncertain;
      setState((last) => (passing ? { ...last, ...next } : next));
    });
    readers.add(read);
    read();
    const stop = onEvent((event) => latest.current(event) && read());
    return () => {
      readers.delete(read);
      stop();
    };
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

/** Milliseconds between the questions of a window that holds no stream. */
const POLL = 1000;

/**
 * Yields the campaign's events without holding a connection.
 * @param {Croupier} api
 * @param {{ signal: AbortSignal, onConnection: (live: boolean) => void }} options
 */
async function* polled(api, { signal, onConnection }) {
  /** @type {number | undefined} */
  let seen;
  while (!signal.aborted) {
    try {
      if (seen === undefined) {
        seen = (await api.list("/v1/events", { order: "newest", signal }, 1))[0]?.seq ?? 0;
        onConnection(true);
      }
      for (const event of await api.list("/v1/events", { after: seen, signal })) {
        seen = event.seq;
        yield event;
      }
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Problem && !error.uncertain && error.status !== 429) throw error;
      seen = undefined;
      onConnection(false);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL));
  }
}

/**
 * Follows the campaign's events while the page is in view. Over HTTP/1.1 a
 * browser has six connections for all its tabs, so only the window that was
 * last shown or focused holds a stream. Others in view poll, and hidden ones rest.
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

  /** @param {AsyncIterable<Schemas["Event"]>} source */
  async function follow(source) {
    for await (const event of source) {
      setNews(event.summary);
      for (const listener of [...listeners]) listener(event);
    }
  }

  useEffect(() => {
    const windows = new BroadcastChannel("croupier-stream");
    let following = new AbortController();
    let mode = "rest";

    /**
     * This cannot wait for a render: a page that is left is frozen at once, connections and all.
     * @param {"stream" | "poll" | "rest"} wanted
     */
    function switchTo(wanted) {
      if (document.hidden) wanted = "rest";
      if (wanted === mode) return;
      mode = wanted;
      following.abort();
      following = new AbortController();
      const options = { signal: following.signal, onConnection };
      if (mode === "stream") windows.postMessage("taken");
      // Following only fails when the token is refused, which reading again will report.
      if (mode !== "rest") follow(mode === "stream" ? api.events(options) : polled(api, options)).catch(refresh);
    }

    const take = () => switchTo("stream");
    windows.onmessage = () => switchTo("poll");
    document.addEventListener("visibilitychange", take);
    addEventListener("focus", take);
    take();
    return () => {
      document.removeEventListener("visibilitychange", take);
      removeEventListener("focus", take);
      windows.close();
      following.abort();
    };
  }, [api]);

  return { live, news };
}
