// Whether a character may gamble on credit, and how far.
import { useState } from "preact/hooks";
import { Amount, Tick } from "../lib/fields.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/**
 * The limit is asked for only of a character who has credit.
 * @param {{ on?: boolean, limit?: number }} props
 */
export function Credit({ on = false, limit }) {
  const [ticked, setTicked] = useState(/** @type {boolean | undefined} */ (undefined));
  return html`
    <div onChange=${(/** @type {{ target: HTMLInputElement }} */ event) => setTicked(event.target.checked)}>
      <${Tick} name="/on_credit" label=${t("screen.sheet.credit")} on=${on} />
    </div>
    ${(ticked ?? on) && html`<${Amount} name="/credit_limit" label=${t("screen.sheet.credit_limit")} value=${limit} placeholder=${t("screen.sheet.no_limit")} />`}`;
}
