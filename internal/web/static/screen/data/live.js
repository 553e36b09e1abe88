// The screen holds no game state: each part reads what it shows, and reads it
// again after the events that concern it. ETags make the reads that find no change cheap.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { pauseOf } from "../ui/pause.js";
import { never } from "./event-filters.js";
import { useHideWhileLoading } from "./loading.js";
import { serially } from "./serially.js";

/** @import { Schemas } from "../../croupier.js" */

/** @type {Set<() => Promise<unknown>>} */
const reloaders = new Set();

/** Has everything on the screen read again. */
export const reloadAll = () => Promise.all([...reloaders].map((read) => read()));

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

/** @param {Schemas["Event"]} event */
export function emitEvent(event) {
  for (const listener of [...listeners]) listener(event);
}

/**
 * Keeps what `load` returns up to date. A lost connection leaves the last value standing.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs What `load` depends on.
 * @param {(event: Schemas["Event"]) => unknown} [shouldReload] Whether an event is a reason to read again. A reconnection always is.
 * @returns {{ value?: T, error?: Error }}
 */
export function useLive(load, inputs, shouldReload = () => true) {
  const [state, setState] = useState(/** @type {{ value?: T, error?: Error }} */ ({}));
  const latest = useRef(shouldReload);
  latest.current = shouldReload;
  const asked = useMemo(() => ({}), inputs);
  const [answered, setAnswered] = useState({});
  useHideWhileLoading(answered !== asked);
  useEffect(() => {
    const read = serially(async () => {
      const next = await load().then(
        (value) => ({ value }),
        (error) => ({ error }),
      );
      if (!reloaders.has(read)) return;
      const temporary = "error" in next && next.error instanceof Problem && next.error.uncertain;
      setState((last) => (temporary ? { ...last, ...next } : next));
      setAnswered(asked);
    });
    reloaders.add(read);
    read();
    const stop = onEvent((event) => latest.current(event) && read());
    return () => {
      reloaders.delete(read);
      stop();
    };
  }, inputs);
  return state;
}

/** Milliseconds between reads of what makes no events. */
const POLL_INTERVAL = 1500;

/**
 * Like useLive, for what makes no events: it reads again and again while the page is in view.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 * @param {(value?: T) => boolean} mayChange
 */
export function usePolled(load, inputs, mayChange) {
  const [polls, setPolls] = useState(0);
  const state = useLive(load, [...inputs, polls], never);
  useEffect(() => {
    if (!(state.error || "value" in state) || !mayChange(state.value)) return;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      setPolls((last) => last + 1);
    }, pauseOf(POLL_INTERVAL));
    return () => clearInterval(timer);
  }, [state]);
  return state;
}

/**
 * Gives null for what is not there.
 * @template T
 * @param {Promise<T>} call
 */
export function orNull(call) {
  return call.catch((error) => {
    if (error instanceof Problem && error.status === 404) return null;
    throw error;
  });
}
