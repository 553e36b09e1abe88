/**
 * Returns a function that runs `work` one call at a time, so that an old answer never replaces a newer one.
 * Calls made while it runs share the next run.
 * @param {() => Promise<unknown>} work
 */
export function serially(work) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let queued = false;
  function next() {
    queued = false;
    return work();
  }
  return () => {
    if (!queued) {
      queued = true;
      last = last.then(next, next);
    }
    return last;
  };
}
