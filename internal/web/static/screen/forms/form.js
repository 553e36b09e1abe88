// Everything that the screen changes goes through a Form.
import { createContext } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { TableContext } from "../campaign/context.js";
import { emitAnswer, isGameUpdate, onEvent } from "../data/changes.js";
import { reloadAll } from "../data/live.js";
import { problemText } from "../language/errors.js";
import { html } from "../ui/components.js";
import { pauseOf } from "../ui/pause.js";
import { fieldAt, FieldError, readDraft, readForm } from "./body.js";
import { askToConfirm } from "./confirm.js";

/** @import { Table } from "../campaign/context.js" */
/** @import { Children } from "../ui/components.js" */

/**
 * @typedef {object} Fault
 * @property {string} [field]
 * @property {Children} detail
 * @property {string[]} [readings] What the field's text may have meant.
 * @property {boolean} [conflict] Whether it comes from the state of play, such as a purse, and not from the text alone.
 */

/** What is wrong with the form, for its fields to show. */
export const FaultContext = createContext(/** @type {Fault | undefined} */ (undefined));

/**
 * A round can finish between the two halves of a double tap, and the second would then play the next. So after a
 * submit, a form ignores presses for this many milliseconds. Typing in the form ends the cooldown, as that is a new request.
 */
const COOLDOWN = 500;
/** How many pixels apart the two halves of a double tap may land. */
const TAP_RADIUS = 16;

/** The click that last sent a form. @type {MouseEvent | undefined} */
let lastTap;

/**
 * The first half of a double tap may bring another form's button under the finger.
 * @param {MouseEvent} click
 */
function isSecondTap({ timeStamp, clientX, clientY }) {
  if (!lastTap || timeStamp - lastTap.timeStamp >= pauseOf(COOLDOWN)) return false;
  return Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < TAP_RADIUS;
}

/**
 * Forms are sent one at a time, so that the server gets them in the order in which they were pressed.
 * @type {Promise<unknown>}
 */
let queue = Promise.resolve();

/** @param {() => Promise<unknown>} request */
function enqueue(request) {
  queue = queue.then(request, request);
  return queue;
}

/**
 * @param {object} props
 * @param {(body: any) => Promise<unknown>} props.send
 *   If it returns a game as an action has left it, the screen shows that. Otherwise the screen reads everything again.
 * @param {(body: any) => void} [props.watch] Gets the body as it is typed, without the fields that cannot be read.
 * @param {boolean} [props.once] Clears the form after it is sent.
 * @param {string | ((body: any) => string | false | undefined)} [props.ask] A question to confirm first.
 * @param {string} [props.layout]
 * @param {Children} props.children
 */
export function Form({ send, watch, once, ask, layout = "stack", children }) {
  const table = useContext(TableContext);
  const ref = useRef(/** @type {HTMLFormElement | null} */ (null));
  const [fault, setFault] = useState(/** @type {Fault | undefined} */ (undefined));
  /** The submit that the form is sending, or cooling down after. */
  const submission = useRef(/** @type {SubmitEvent | undefined} */ (undefined));
  const [busy, setBusy] = useState(false);
  const tap = useRef(/** @type {MouseEvent | undefined} */ (undefined));

  /** @param {SubmitEvent} [event] */
  function setSubmission(event) {
    submission.current = event;
    setBusy(Boolean(event));
  }

  /** @param {MouseEvent & { target: HTMLElement }} event */
  function onClick(event) {
    if (event.target.closest("button")?.type !== "submit") return;
    // A click that comes from the keyboard has no place on the screen.
    tap.current = event.detail > 0 ? event : undefined;
    if (submission.current || (tap.current && isSecondTap(event))) event.preventDefault();
  }

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  async function submit(event) {
    event.preventDefault();
    const form = event.currentTarget;
    if (submission.current) return;
    let cooldown;
    let names = new Map();
    setFault(undefined);
    try {
      const read = readForm(form, table?.money, event.submitter);
      names = read.names;
      const question = typeof ask === "function" ? ask(read.body) : ask;
      if (question && !(await askToConfirm(question))) return;
      setSubmission(event);
      lastTap = tap.current;
      cooldown = new Promise((resolve) => setTimeout(resolve, pauseOf(COOLDOWN)));
      const answer = await enqueue(() => send(read.body));
      // What has been typed since is for the next request.
      if (once && submission.current === event) form.reset();
      report.current();
      if (isGameUpdate(answer)) emitAnswer(answer);
      else await reloadAll();
    } catch (error) {
      setFault(faultOf(error, names, table));
      if (!cooldown) return;
      reloadAll();
    }
    await cooldown;
    if (submission.current === event) setSubmission(undefined);
    // When a prompt is answered and gone, the keyboard goes on to the next.
    if (document.activeElement === document.body) {
      /** @type {HTMLElement | null} */ (
        document.querySelector(".turn .primary") ?? document.querySelector("main")
      )?.focus({ preventScroll: true });
    }
  }

  const reported = useRef("");
  const report = useRef(() => {});
  report.current = () => {
    if (!watch || !ref.current) return;
    const { body } = readDraft(ref.current, table?.money);
    if (JSON.stringify(body) !== reported.current) watch(body);
    reported.current = JSON.stringify(body);
  };
  // The body also changes with nobody typing, as fields and choices come and go.
  useEffect(() => {
    if (!watch || !ref.current) return;
    const observer = new MutationObserver(() => report.current());
    observer.observe(ref.current, {
      subtree: true,
      childList: true,
      attributeFilter: ["name", "value", "checked", "selected"],
    });
    report.current();
    return () => observer.disconnect();
  }, []);

  /** @param {Event & { target: HTMLInputElement }} event */
  function onInput({ target }) {
    setSubmission(undefined);
    lastTap = undefined;
    // An error about the old text must not stay beside the new text.
    if (fault?.field && `${target.name}/`.startsWith(`${fault.field}/`)) setFault(undefined);
    report.current();
  }

  const focusedAtFault = useMemo(() => document.activeElement, [fault]);
  useEffect(() => {
    const field = /** @type {HTMLElement | null | undefined} */ (
      ref.current?.querySelector("[aria-invalid=true], .wrong")
    );
    // An error for a field that is not on the screen is shown under the form instead.
    if (fault?.field && !field) setFault({ detail: fault.detail });
    for (let details = field?.closest("details"); details; details = details.parentElement?.closest("details"))
      details.open = true;
    // This runs a moment after the error appears. Whoever has gone to a field by then may be typing in it.
    const hasMovedOn = document.activeElement !== focusedAtFault && document.activeElement?.matches("input");
    if (!hasMovedOn) field?.focus();
  }, [fault]);

  // An error is cleared once the game moves on. A very recent error stays, because that move may be what caused it.
  useEffect(() => {
    if (!fault || (fault.field && !fault.conflict)) return;
    const shown = Date.now();
    return onEvent(() => Date.now() - shown > 2000 && setFault(undefined));
  }, [fault]);

  return html`
    <form
      ref=${ref}
      class="${layout} ${busy ? "busy" : ""}"
      onClick=${onClick}
      onSubmit=${submit}
      onInput=${onInput}
      autocomplete="off"
      novalidate
    >
      <${FaultContext.Provider} value=${fault}>${children}<//>
      ${fault && !fault.field && html`<p class="error" role="alert">${fault.detail}</p>`}
    </form>
  `;
}

/**
 * @param {unknown} error
 * @param {Map<string, string>} names
 * @param {Table} [table]
 * @returns {Fault}
 */
function faultOf(error, names, table) {
  if (error instanceof FieldError) return { field: error.field, detail: error.message, readings: error.readings };
  const pointer = error instanceof Problem ? error.errors[0]?.pointer : undefined;
  const conflict = error instanceof Problem && error.status === 409;
  return { field: fieldAt(names, pointer ?? ""), detail: problemText(error, table), conflict };
}

/**
 * A form that is one button.
 * @param {{ send: () => Promise<unknown>, ask?: string, look?: string, children: Children }} props
 */
export function ActionButton({ send, ask, look, children }) {
  return html`<${Form} send=${send} ask=${ask} layout="action"><button class=${look}>${children}</button><//>`;
}
