// A page that gets shorter while it is scrolled to its end slides down the window, and so from under a finger.

/**
 * Keeps the page long enough to stay where it is scrolled to, with up to half a window of blank space at its end.
 * @param {HTMLElement} content
 */
export function holdScrollPosition(content) {
  function hold() {
    const { clientHeight, scrollHeight } = document.documentElement;
    // Safari reports a position past the end while the page bounces.
    const bottom = Math.min(Math.floor(scrollY) + clientHeight, scrollHeight, content.offsetHeight + clientHeight / 2);
    document.body.style.minHeight = scrollY > 0 ? `${bottom}px` : "";
  }
  addEventListener("scroll", hold, { passive: true });
  new ResizeObserver(hold).observe(content);
}
