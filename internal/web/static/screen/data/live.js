// Each part of the screen reads what it shows, and then keeps that up to date. It applies a change that brings
// the new data with it, and reads again after one that does not.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { pauseOf } from "../ui/pause.js";
import { onChange } from "./changes.js";
import { never } from "./event-filters.js";
import { useHideWhileLoading } from "./loading.js";
import { serially } from "./serially.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Change } from "./changes.js" */

/** @type {Set<() => Promise<unknown>>} */
const reloaders = new Set();

/** Has everything on the screen read again. */
export const reloadAll = () => Promise.all([...reloaders].map((read) => read()));

/**
 * Keeps what `load` returns up to date. A lost connection leaves the last value standing.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs What `load` depends on.
 * @param {(event: Schemas["Event"], change: Change) => unknown} [shouldReload]
 *   Whether an event is a reason to read again. A reconnection always is.
 * @param {(value: NoInfer<T>, change: Change) => NoInfer<T>} [apply]
 *   Returns the value after a change, or the same value if the change does not affect it.
 * @returns {{ value?: T, error?: Error }}
 */
export function useLive(load, inputs, shouldReload = () => true, apply = (value) => value) {
  const [state, setState] = useState(/** @type {{ value?: T, error?: Error }} */ ({}));
  const latest = useRef({ shouldReload, apply });
  latest.current = { shouldReload, apply };
  const asked = useMemo(() => ({}), inputs);
  const [answered, setAnswered] = useState({});
  useHideWhileLoading(answered !== asked);
  useEffect(() => {
    /**
     * The changes that have arrived during the read that is under way. Its answer may be older than they are.
     * @type {Change[] | undefined}
     */
    let duringRead;
    const read = serially(async () => {
      /** @type {Change[]} */
      const changes = [];
      duringRead = changes;
      const next = await load().then(
        (value) => ({ value: changes.reduce((result, change) => latest.current.apply(result, change), value) }),
        (error) => ({ error }),
      );
      duringRead = undefined;
      if (!reloaders.has(read)) return;
      const temporary = "error" in next && next.error instanceof Problem && next.error.uncertain;
      setState((last) => (temporary ? { ...last, ...next } : next));
      setAnswered(asked);
    });
    reloaders.add(read);
    read();
    const stop = onChange((change) => {
      duringRead?.push(change);
      setState((last) => {
        const value = last.value === undefined ? undefined : latest.current.apply(last.value, change);
        return value === last.value ? last : { value };
      });
      if (change.event && latest.current.shouldReload(change.event, change)) read();
    });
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
