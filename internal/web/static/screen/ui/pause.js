/**
 * The length of one of the screen's pauses. Browser tests shorten them all by setting `globalThis.croupierPauseScale`.
 * @param {number} milliseconds
 */
export function pauseOf(milliseconds) {
  const { croupierPauseScale = 1 } = /** @type {{ croupierPauseScale?: number }} */ (globalThis);
  return milliseconds * croupierPauseScale;
}
