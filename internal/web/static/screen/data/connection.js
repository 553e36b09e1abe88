// The screen's connection to its server: the campaign's events, and whether they are arriving.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Croupier, Problem } from "../../croupier.js";
import { pauseOf } from "../ui/pause.js";
import { emitEvents } from "./changes.js";
import { reloadAll } from "./live.js";

/** @import { Schemas } from "../../croupier.js" */

/** Milliseconds between polls, in a window that holds no stream. */
const POLL_INTERVAL = 1000;
const HIDDEN_POLL_INTERVAL = 3000;

/** `on` is set while the viewer wants to be called to their turn, which a hidden page must hear of too. */
export const followWhileHidden = { on: false };

/**
 * Yields the campaign's events without holding a connection.
 * @param {Croupier} api
 * @param {{ signal: AbortSignal, onConnection: (live: boolean) => void }} options
 */
async function* pollEvents(api, { signal, onConnection }) {
  /** @type {number | undefined} */
  let seen;
  while (!signal.aborted) {
    try {
      if (seen === undefined) {
        seen = (await api.list("/v1/events", { order: "newest", signal }, 1))[0]?.seq ?? 0;
        onConnection(true);
      }
      for (const event of await api.list("/v1/events", { after: seen, include: "game", signal })) {
        seen = event.seq;
        yield event;
      }
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Problem && !error.uncertain && error.status !== 429) throw error;
      seen = undefined;
      onConnection(false);
    }
    const interval = document.hidden ? HIDDEN_POLL_INTERVAL : POLL_INTERVAL;
    await new Promise((resolve) => setTimeout(resolve, pauseOf(interval)));
  }
}

/** The channel to the screen's other windows. A browser that blocks storage may refuse one. */
function otherWindows() {
  try {
    return new BroadcastChannel("croupier-stream");
  } catch {
    return undefined;
  }
}

/**
 * Makes the client, and follows the campaign's events while the page is in view. Over HTTP/1.1
 * a browser has six connections for all its tabs, so only the window that was last shown or
 * focused holds a stream. Others in view poll, and hidden ones disconnect, or poll slowly for a player.
 * @param {string} token
 */
export function useConnection(token) {
  const [live, setLive] = useState(/** @type {boolean | undefined} */ (undefined));
  const [news, setNews] = useState("");
  const onUnreachable = useRef(() => {});
  const api = useMemo(() => new Croupier({ token, onUnreachable: () => onUnreachable.current() }), [token]);

  useEffect(() => {
    const windows = otherWindows();
    const listening = new AbortController();
    let following = new AbortController();
    let mode = "off";
    let connected = false;

    /** @param {boolean} now */
    function onConnection(now) {
      connected = now;
      setLive(now);
      if (now) reloadAll();
    }

    /** @param {AsyncIterable<Schemas["Event"]>} source */
    async function follow(source) {
      /** @type {Schemas["Event"][]} */
      const batch = [];
      for await (const event of source) {
        setNews(event.summary);
        // Events that arrive together are passed on together, because only the last of them has the game.
        if (batch.length === 0) setTimeout(() => emitEvents(batch.splice(0)));
        batch.push(event);
      }
    }

    function connect() {
      following.abort();
      following = new AbortController();
      const options = { signal: following.signal, onConnection };
      // Following only fails when the token is refused, which reading again will report.
      if (mode !== "off")
        follow(mode === "stream" ? api.events({ ...options, include: "game" }) : pollEvents(api, options)).catch(
          reloadAll,
        );
    }

    /** A dead stream can look open. Only a new connection shows whether the server is there. */
    function reconnectIfLive() {
      if (!connected) return;
      onConnection(false);
      connect();
    }

    /**
     * This cannot wait for a render: a page that is left is frozen at once, connections and all.
     * @param {"stream" | "poll" | "off"} wanted
     */
    function switchTo(wanted) {
      if (document.hidden) wanted = followWhileHidden.on ? "poll" : "off";
      if (wanted === mode) return;
      mode = wanted;
      if (mode === "stream") windows?.postMessage("taken");
      connect();
    }

    const takeStream = () => switchTo("stream");
    const { signal } = listening;
    onUnreachable.current = reconnectIfLive;
    windows?.addEventListener("message", () => switchTo("poll"));
    document.addEventListener("visibilitychange", takeStream, { signal });
    addEventListener("focus", takeStream, { signal });
    addEventListener("offline", reconnectIfLive, { signal });
    addEventListener("online", connect, { signal });
    takeStream();
    return () => {
      onUnreachable.current = () => {};
      windows?.close();
      listening.abort();
      following.abort();
    };
  }, [api]);

  return { api, live, news };
}
