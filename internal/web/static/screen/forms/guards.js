// Controls that keep a press from acting on something that has only just appeared.
import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { html } from "../ui/components.js";
import { pauseOf } from "../ui/pause.js";
import { Form } from "./form.js";

/** @import { Children } from "../ui/components.js" */

/** For this many milliseconds after a change, a press was probably meant for what was on the screen before. */
const COOLDOWN = 800;

const CooldownContext = createContext({ resting: false, moment: "" });

/**
 * Briefly disables the buttons in it whenever `moment`, which stands for the state that they act on, changes.
 * @param {{ moment: string | number, children: Children }} props
 */
export function Cooldown({ moment, children }) {
  const outer = useContext(CooldownContext);
  const [settled, setSettled] = useState(moment);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(moment), pauseOf(COOLDOWN));
    return () => clearTimeout(timer);
  }, [moment]);
  const value = { resting: outer.resting || settled !== moment, moment: `${outer.moment} ${moment}` };
  return html`<${CooldownContext.Provider} value=${value}>${children}<//>`;
}

/**
 * A button that does one thing, which its form gets as `action`. When that cannot
 * be done it keeps its place and the focus, so that nothing else comes under the finger.
 * @param {{ action: string, when?: boolean, look?: string, children: Children } & Record<string, unknown>} props
 */
export function GuardedButton({ action, when = true, look, children, ...rest }) {
  const { resting, moment } = useContext(CooldownContext);
  const disabled = resting || !when;
  // A finger can stay down for longer than the cooldown, so a press also counts only for the moment in which it began.
  const begunIn = useRef(/** @type {string | undefined} */ (undefined));
  /** @param {MouseEvent} event */
  function guard(event) {
    if (disabled || (event.detail > 0 && (begunIn.current ?? moment) !== moment)) event.preventDefault();
    begunIn.current = undefined;
  }
  /** @param {KeyboardEvent} event */
  const once = (event) => void (event.repeat && event.key === "Enter" && event.preventDefault());
  return html`
    <button
      name="/action"
      value=${action}
      class=${look}
      aria-disabled=${disabled}
      onPointerDown=${() => (begunIn.current = moment)}
      onClick=${guard}
      onKeyDown=${once}
      ...${rest}
    >
      ${children}
    </button>
  `;
}

/**
 * A form whose buttons may all roll or pay out. So Enter in a field presses none, and only goes to the one that fits.
 * @param {{ send: (body: any) => Promise<unknown>, next: string, children: Children }} props `next` is that button's action.
 */
export function Prompt({ send, next, children }) {
  /** @param {KeyboardEvent & { target: HTMLInputElement }} event */
  function onKeyPress(event) {
    if (event.key !== "Enter" || event.target.tagName !== "INPUT") return;
    event.preventDefault();
    /** @type {HTMLElement | null | undefined} */ (event.target.form?.querySelector(`button[value=${next}]`))?.focus();
  }
  // A browser does not submit a form on Enter if its first button is disabled.
  return html`
    <${Form} send=${send}>
      <div class="stack" onKeyPress=${onKeyPress}>
        <button disabled hidden></button>
        ${children}
      </div>
    <//>
  `;
}
