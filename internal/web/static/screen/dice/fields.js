// The controls that fields for real dice are made of. They show a draft's text, and not the browser's own.
import { useContext } from "preact/hooks";
import { FaultContext } from "../forms/form.js";
import { useId } from "../forms/id.js";
import { html } from "../ui/components.js";

/** @typedef {{ currentTarget: HTMLInputElement }} Typing */

/**
 * @param {{ name: string, label: string, mark?: string, text: string, set: (text: string) => void, placeholder?: string }} props
 */
export function DigitsField({ name, label, mark, text, set, placeholder }) {
  const id = useId();
  const invalid = useContext(FaultContext)?.field === name;
  return html`
    <div class="field">
      <label for=${id} data-mark=${mark}><span>${label}</span></label>
      <input
        id=${id}
        name=${name}
        value=${text}
        inputmode="numeric"
        maxlength="40"
        placeholder=${placeholder}
        aria-invalid=${invalid}
        aria-describedby=${invalid ? `fault-${name}` : undefined}
        onInput=${(/** @type {Typing} */ event) => set(event.currentTarget.value)}
      />
    </div>
  `;
}

/** @param {{ names: string[] }} props */
export function FieldErrorText({ names }) {
  const fault = useContext(FaultContext);
  return (
    fault?.field &&
    names.includes(fault.field) &&
    html`<p id="fault-${fault.field}" class="error" role="alert">${fault.detail}</p>`
  );
}

/** @param {{ label: string, unseen?: boolean, options: (string | number)[][], value: string, set: (value: string) => void }} props */
export function ControlledSelect({ label, unseen, options, value, set }) {
  const id = useId();
  return html`<div class="field">
    <label for=${id} class=${unseen ? "unseen" : ""}>${label}</label>
    <select id=${id} value=${value} onChange=${(/** @type {Typing} */ event) => set(event.currentTarget.value)}>
      ${options.map(([key, text]) => html`<option key=${key} value=${key}>${text}</option>`)}
    </select>
  </div>`;
}
