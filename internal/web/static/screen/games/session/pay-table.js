// What an hour pays, by the levels of Luck and of Gambling: to edit, and to read.
import { useState } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { never } from "../../data/event-filters.js";
import { useLive } from "../../data/live.js";
import { levelName, LEVELS } from "../../dice/levels.js";
import { tUnder } from "../../dice/rulesets.js";
import { defineFieldType } from "../../forms/body.js";
import { TextField } from "../../forms/fields.js";
import { language, t } from "../../language/i18n.js";
import { fractionValue } from "../../money/shares.js";
import { Options } from "../../presets/setup.js";
import { Card, html } from "../../ui/components.js";
import { readStakes } from "./read-stakes.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Children } from "../../ui/components.js" */

/** @typedef {Schemas["PayTable"]} Cells */

defineFieldType("stakes", readStakes);

/** The usual pay table, which comes with anyone's odds. */
export function useDefaultPayTable() {
  const { api } = useTable();
  const read = async () => (await api.get("/v1/odds/session", { luck: 50, gambling: 50 })).pay_table;
  return useLive(read, [], never);
}

/**
 * The cells that differ from the usual ones, if any do.
 * @param {Cells} [cells]
 * @param {Cells} [usual]
 * @returns {Cells | undefined}
 */
export function changedCells(cells = {}, usual = {}) {
  const rows = Object.entries(cells).flatMap(([luck, row]) => {
    const own = Object.entries(row).filter(
      ([gambling, cell]) => fractionValue(cell) !== fractionValue(usual[luck]?.[gambling] ?? ""),
    );
    return own.length ? [[luck, Object.fromEntries(own)]] : [];
  });
  return rows.length ? Object.fromEntries(rows) : undefined;
}

/**
 * Whether every cell of the editor can be read.
 * @param {Cells} cells
 */
export const isComplete = (cells) => LEVELS.every((luck) => LEVELS.every((gambling) => cells[luck]?.[gambling]));

/**
 * The cells start as `kept` has them, and `own` are those that differ now. The children say what the table comes to.
 * @param {{ usual: Cells, kept?: Cells, own?: Cells, ruleset: string, children: Children }} props
 */
export function PayTableEditor({ usual, kept, own, ruleset, children }) {
  const [resets, setResets] = useState(0);
  const start = resets ? undefined : kept;
  return html`
    <${Options} title=${t("screen.pay.edit")} open=${changedCells(kept, usual)}>
      <p class="hint">${tUnder(ruleset, "screen.pay.hint")}</p>
      <div key=${resets} class="pay-editor">
        ${LEVELS.map((luck) => {
          const row = tUnder(ruleset, "screen.pay.luck", { level: levelName(luck, ruleset) });
          return html`
            <div role="group" aria-label=${row}>
              <b aria-hidden="true">${row}</b>
              ${LEVELS.map(
                (gambling) => html`
                  <${TextField}
                    name="/pay_table/${luck}/${gambling}"
                    label=${levelName(gambling, ruleset)}
                    data-type="stakes"
                    required
                    value=${start?.[luck]?.[gambling] ?? usual[luck][gambling]}
                    placeholder=${usual[luck][gambling]}
                    layout=${own?.[luck]?.[gambling] ? "changed" : ""}
                  />
                `,
              )}
            </div>
          `;
        })}
      </div>
      <p role="status">${children}</p>
      <button type="button" class="small" onClick=${() => setResets(resets + 1)}>${t("screen.pay.reset")}</button>
    <//>
  `;
}

/**
 * The API writes 0.33 as "33/100", which does not fit a phone's cell.
 * @param {string} cell
 */
export const abbreviate = (cell) =>
  cell.length > 5 ? fractionValue(cell).toLocaleString(language.tag, { maximumSignificantDigits: 4 }) : cell;

/**
 * Shows a pay table that is not the usual one.
 * @param {{ cells: Cells, ruleset: string }} props
 */
export function PayTable({ cells, ruleset }) {
  const usual = useDefaultPayTable().value;
  const own = usual && changedCells(cells, usual);
  if (!usual || !own) return null;
  return html`
    <${Card} title=${t("screen.pay.title")}>
      <p class="hint">${tUnder(ruleset, "screen.pay.legend")}</p>
      <table class="pay">
        <thead>
          <tr>
            <td />
            ${LEVELS.map((gambling) => html`<th scope="col">${levelName(gambling, ruleset)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${LEVELS.map(
            (luck) => html`
              <tr>
                <th scope="row">${levelName(luck, ruleset)}</th>
                ${LEVELS.map(
                  (gambling) => html`
                    <td>
                      ${own[luck]?.[gambling] ? html`<mark>${abbreviate(own[luck][gambling])}</mark>` : usual[luck][gambling]}
                    </td>
                  `,
                )}
              </tr>
            `,
          )}
        </tbody>
      </table>
    <//>
  `;
}
