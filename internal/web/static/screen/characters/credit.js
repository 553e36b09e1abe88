// Whether a character may gamble on credit, and how far.
import { useState } from "preact/hooks";
import { AmountField, Checkbox } from "../forms/fields.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/**
 * The limit is asked for only of a character who has credit.
 * @param {{ on?: boolean, limit?: number }} props
 */
export function CreditFields({ on = false, limit }) {
  const [ticked, setTicked] = useState(/** @type {boolean | undefined} */ (undefined));
  return html`
    <div onChange=${(/** @type {{ target: HTMLInputElement }} */ event) => setTicked(event.target.checked)}>
      <${Checkbox} name="/on_credit" label=${t("screen.sheet.credit")} on=${on} />
    </div>
    ${
      (ticked ?? on) &&
      html`
        <${AmountField}
          name="/credit_limit"
          label=${t("screen.sheet.credit_limit")}
          value=${limit}
          placeholder=${t("screen.sheet.no_limit")}
        />
      `
    }
  `;
}
