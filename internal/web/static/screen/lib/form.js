// Everything that the screen changes goes through a Form.
import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { fieldAt, Mistyped, readDraft, readForm } from "./body.js";
import { confirmed } from "./confirm.js";
import { problemText } from "./errors.js";
import { onEvent, refresh } from "./live.js";
import { TableContext } from "./table.js";
import { html } from "./ui.js";

/** @import { Children } from "./ui.js" */
/** @typedef {{ field?: string, detail: Children, readings?: string[] }} Fault */

/** What is wrong with the form, for its fields to show. */
export const FaultContext = createContext(/** @type {Fault | undefined} */ (undefined));

/**
 * A round can finish between the two halves of a double tap, and the second would
 * then play the next. So after a submit, all forms rest for this many milliseconds.
 */
const REST = 500;

/**
 * @param {object} props
 * @param {(body: any) => Promise<unknown>} props.send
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

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  async function submit(event) {
    event.preventDefault();
    const form = event.currentTarget;
    if (document.body.classList.contains("busy")) return;
    let rested;
    let names = new Map();
    setFault(undefined);
    try {
      const read = readForm(form, table?.money, event.submitter);
      names = read.names;
      const question = typeof ask === "function" ? ask(read.body) : ask;
      if (question && !(await confirmed(question))) return;
      document.body.classList.add("busy");
      rested = new Promise((resolve) => setTimeout(resolve, REST));
      await send(read.body);
      if (once) form.reset();
      report.current();
      await refresh();
    } catch (error) {
      setFault(faultOf(error, names, table));
      if (!rested) return;
      refresh();
    }
    await rested;
    document.body.classList.remove("busy");
    // When a prompt is answered and gone, the keyboard goes on to the next.
    if (document.activeElement === document.body) {
      /** @type {HTMLElement | null} */ (document.querySelector(".turn .primary") ?? document.querySelector("main"))?.focus({ preventScroll: true });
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
    observer.observe(ref.current, { subtree: true, childList: true, attributeFilter: ["name", "value", "checked", "selected"] });
    report.current();
    return () => observer.disconnect();
  }, []);

  /** @param {Event & { target: HTMLInputElement }} event */
  function typed({ target }) {
    // What was said of the old text must not stay beside the new.
    if (fault?.field && `${target.name}/`.startsWith(`${fault.field}/`)) setFault(undefined);
    report.current();
  }

  useEffect(() => {
    const field = /** @type {HTMLElement | null | undefined} */ (ref.current?.querySelector("[aria-invalid=true], .wrong"));
    // A fault that no field shows must not go unsaid.
    if (fault?.field && !field) setFault({ detail: fault.detail });
    for (let fold = field?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
    field?.focus();
  }, [fault]);

  // A refusal says nothing about the game once it has moved on. One that is only just up may be about that very move.
  useEffect(() => {
    if (!fault || fault.field) return;
    const shown = Date.now();
    return onEvent(() => Date.now() - shown > 2000 && setFault(undefined));
  }, [fault]);

  return html`<form ref=${ref} class=${layout} onSubmit=${submit} onInput=${typed} autocomplete="off" novalidate>
    <${FaultContext.Provider} value=${fault}>${children}<//>
    ${fault && !fault.field && html`<p class="error" role="alert">${fault.detail}</p>`}
  </form>`;
}

/**
 * @param {unknown} error
 * @param {Map<string, string>} names
 * @param {import("./table.js").Table} [table]
 * @returns {Fault}
 */
function faultOf(error, names, table) {
  if (error instanceof Mistyped) return { field: error.field, detail: error.message, readings: error.readings };
  const pointer = error instanceof Problem ? error.errors[0]?.pointer : undefined;
  return { field: fieldAt(names, pointer ?? ""), detail: problemText(error, table) };
}

/**
 * A form that is one button.
 * @param {{ send: () => Promise<unknown>, ask?: string, look?: string, children: Children }} props
 */
export function Action({ send, ask, look, children }) {
  return html`<${Form} send=${send} ask=${ask} layout="action"><button class=${look}>${children}</button><//>`;
}
