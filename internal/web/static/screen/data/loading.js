// A view loads its data in several requests. It stays hidden until all have been answered,
// so that no button moves as someone reaches for it.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { html, Loading } from "../ui/components.js";

/** @import { Children } from "../ui/components.js" */

/** Changes the number of reads that the view is waiting for. */
const PendingReadsContext = createContext(/** @type {((change: number) => void) | undefined} */ (undefined));

/**
 * Keeps a view that has not been shown yet hidden, for as long as something is being read.
 * @param {boolean} reading
 */
export function useHideWhileLoading(reading) {
  const count = useContext(PendingReadsContext);
  useLayoutEffect(() => {
    if (!reading || !count) return;
    count(1);
    return () => count(-1);
  }, [reading]);
}

/**
 * Lets the view be shown before what is in this has been read. It is for what is slow, and moves no control when it comes.
 * @param {{ children: Children }} props
 */
export function WithoutWaiting({ children }) {
  return html`<${PendingReadsContext.Provider} value=${undefined}>${children}<//>`;
}

/** @param {{ view: string, children: Children }} props */
export function ShowWhenLoaded({ view, children }) {
  const [reads, setReads] = useState(0);
  const count = useMemo(() => (/** @type {number} */ change) => setReads((n) => n + change), []);
  const visit = useMemo(() => ({}), [view]);
  const [begun, setBegun] = useState({});
  const [shown, setShown] = useState({});
  // A new view's reads are counted only after its first render.
  useLayoutEffect(() => setBegun(visit), [visit]);
  useLayoutEffect(() => {
    if (begun === visit && reads === 0) setShown(visit);
  }, [begun, reads]);
  return html`<${PendingReadsContext.Provider} value=${count}>
    ${shown !== visit && html`<${Loading} />`}
    <div class=${shown === visit ? "view" : "view arriving"}>${children}</div>
  <//>`;
}
