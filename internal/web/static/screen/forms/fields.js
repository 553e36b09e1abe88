// A form's fields. The browser holds what is typed, so live updates never disturb it.
import { useContext } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { FaultContext } from "./form.js";
import { useId } from "./id.js";

/** @import { Children } from "../ui/components.js" */

/** @typedef {{ name: string, label: Children, hint?: Children }} Labelled */

/**
 * Gives a control its label, its hint and its error.
 * @param {Labelled & { layout?: string, control: (attributes: object) => Children }} props
 */
function LabelledControl({ name, label, hint, layout = "", control }) {
  const id = useId();
  const fault = useContext(FaultContext);
  const invalid = fault?.field === name;
  return html`
    <div class="field ${layout}">
      <label for=${id}>${label}</label>
      ${control({ id, name, "aria-invalid": invalid, "aria-describedby": `${id}-note` })}
      ${
        invalid
          ? html`<p id="${id}-note" class="error" role="alert">${fault.detail}</p>`
          : hint && html`<p id="${id}-note" class="hint">${hint}</p>`
      }
      ${
        invalid &&
        fault.readings &&
        html`
          <div class="chips">
            ${fault.readings.map(
              (text) => html`<button type="button" class="small" onClick=${() => retype(id, text)}>${text}</button>`,
            )}
          </div>
        `
      }
    </div>
  `;
}

/**
 * Some fields that can be wrong together, as a list that is too short is.
 * @param {Labelled & { layout?: string, children: Children }} props
 */
export function FieldGroup({ name, label, layout = "row", children }) {
  const id = useId();
  const fault = useContext(FaultContext);
  const invalid = fault?.field === name;
  return html`
    <fieldset
      name=${name}
      class="${layout} ${invalid ? "wrong" : ""}"
      tabindex=${invalid ? -1 : undefined}
      aria-describedby=${invalid ? id : undefined}
    >
      <legend>${label}</legend>
      ${children}
      ${invalid && html`<p id=${id} class="error" role="alert">${fault.detail}</p>`}
    </fieldset>
  `;
}

/**
 * @param {string} id
 * @param {string} text
 */
function retype(id, text) {
  const input = /** @type {HTMLInputElement} */ (document.getElementById(id));
  input.value = text;
  input.focus();
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * The attributes that give a field its text.
 * @param {string | number} value
 * @param {string} [text]
 * @param {(text: string) => void} [onType]
 */
function contentOf(value, text, onType) {
  if (!onType) return { defaultValue: String(value) };
  return {
    value: text,
    onInput: (/** @type {Event & { target: HTMLInputElement }} */ event) => onType(event.target.value),
  };
}

/**
 * With `onType`, it always shows `text`. Without, `value` is where it starts.
 * @param {Labelled & { value?: string | number, text?: string, onType?: (text: string) => void, layout?: string }
 *   & Record<string, unknown>} props
 */
export function TextField({ name, label, hint, layout, value = "", text, onType, ...input }) {
  const content = contentOf(value, text, onType);
  const control = (/** @type {object} */ common) => html`<input ...${common} ...${content} ...${input} />`;
  return html`<${LabelledControl} ...${{ name, label, hint, layout, control }} />`;
}

/** @param {Labelled & { value?: number }} props */
export function IntegerField(props) {
  return html`<${TextField} layout="narrow" data-type="int" inputmode="numeric" ...${props} />`;
}

/** @param {Labelled & { label: string, value?: number, positive?: boolean }} props */
export function AmountField({ label, value, positive, ...rest }) {
  const { money } = useTable();
  const typed = value === undefined ? "" : money.plain(value);
  // A number pad has no letters for denominations.
  const kind = money.unit
    ? { label: t("screen.field.with_unit", { label, unit: money.unit }), inputmode: "decimal" }
    : { label };
  const hint = money.denominations.length > 0 && t("screen.field.such_as", { example: money.example });
  return html`<${TextField} value=${typed} hint=${hint} data-type=${positive ? "stake" : "money"} ...${kind} ...${rest} />`;
}

/**
 * Public notes, or the game master's own. With `onType`, it always shows `text`. Without, `value` is where it starts.
 * @param {{ value?: string, field?: "notes" | "gm_notes", text?: string, onType?: (text: string) => void }} props
 */
export function NotesField({ value = "", field = "notes", text, onType }) {
  const content = contentOf(value, text, onType);
  const control = (/** @type {object} */ common) => html`<textarea ...${common} ...${content} rows="3" />`;
  return html`
    <${LabelledControl}
      name="/${field}"
      layout=${field}
      label=${t(`screen.field.${field}`)}
      hint=${t(field === "notes" ? "screen.field.notes_hint" : "screen.field.gm_notes_hint")}
      control=${control}
    />
  `;
}

/**
 * With `onChoose`, it always shows `value`. Without, `value` is only where it starts.
 * @param {Labelled & {
 *   options: Record<string, string> | [string | number, string][],
 *   value?: string | number,
 *   type?: string,
 *   onChoose?: (value: string) => void,
 * }} props
 */
export function SelectField({ options, value, type, onChoose, ...rest }) {
  const entries = Array.isArray(options) ? options : Object.entries(options);
  const controlled = onChoose && {
    value: String(value),
    onInput: (/** @type {Event & { target: HTMLSelectElement }} */ event) => onChoose(event.target.value),
  };
  const control = (/** @type {object} */ common) => html`
    <select ...${common} ...${controlled} data-type=${type}>
      ${entries.map(
        ([key, text]) => html`
          <option key=${key} value=${key} defaultSelected=${String(key) === String(value)}>${text}</option>
        `,
      )}
    </select>
  `;
  return html`<${LabelledControl} ...${rest} control=${control} />`;
}

/**
 * Without a value it is true or false. With one, it gives that value if ticked.
 * @param {Labelled & { value?: string, reads?: string, on?: boolean, type?: "checkbox" | "radio" }} props
 */
export function Checkbox({ value, reads = value ? "text" : "ticked", on = false, type = "checkbox", ...rest }) {
  const control = (/** @type {object} */ common) =>
    html`<input ...${common} type=${type} value=${value} defaultChecked=${on} data-type=${reads} />`;
  return html`<${LabelledControl} ...${rest} layout="tick" control=${control} />`;
}
