/**
 * Returns a function that runs `work` one call at a time, so that an old answer never lands on a newer.
 * Calls made while it runs share the next turn.
 * @param {() => Promise<unknown>} work
 */
export function serially(work) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let queued = false;
  const next = () => ((queued = false), work());
  return () => {
    if (!queued) [queued, last] = [true, last.then(next, next)];
    return last;
  };
}
