// The screen holds no game state: each part reads what it shows, and reads it
// again after the events that concern it. ETags make the reads that find no change cheap.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { useArrival } from "./arrival.js";
import { never } from "./concerns.js";
import { pauseOf } from "./pause.js";
import { serially } from "./serially.js";

/** @import { Schemas } from "../../croupier.js" */

/** @type {Set<() => Promise<unknown>>} */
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

/** @param {Schemas["Event"]} event */
export function announce(event) {
  for (const listener of [...listeners]) listener(event);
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
  const asked = useMemo(() => ({}), inputs);
  const [answered, setAnswered] = useState({});
  useArrival(answered !== asked);
  useEffect(() => {
    const read = serially(async () => {
      const next = await load().then(
        (value) => ({ value }),
        (error) => ({ error }),
      );
      if (!readers.has(read)) return;
      const passing = "error" in next && next.error instanceof Problem && next.error.uncertain;
      setState((last) => (passing ? { ...last, ...next } : next));
      setAnswered(asked);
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

/** Milliseconds between reads of what makes no events. */
const ASK_AGAIN = 1500;

/**
 * Like useLive, for what makes no events: it reads again and again while the page is in view.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 * @param {(value?: T) => boolean} mayChange
 */
export function usePolled(load, inputs, mayChange) {
  const [turn, setTurn] = useState(0);
  const state = useLive(load, [...inputs, turn], never);
  useEffect(() => {
    if (!(state.error || "value" in state) || !mayChange(state.value)) return;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      setTurn((last) => last + 1);
    }, pauseOf(ASK_AGAIN));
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
