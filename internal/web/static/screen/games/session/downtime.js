// Downtime's checks and what they pay: to edit, and to read.
import { useState } from "preact/hooks";
import { RULESETS } from "../../dice/rulesets.js";
import { defineFieldType } from "../../forms/body.js";
import { FieldGroup, TextField } from "../../forms/fields.js";
import { skillName } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { Card, html } from "../../ui/components.js";
import { abbreviate } from "./pay-table.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Children } from "../../ui/components.js" */

/** The API's limit. */
const MAX_CHECKS = 9;

defineFieldType("dice", (typed) => typed.normalize("NFKC"));

/**
 * The checks that the form begins with: the ruleset's usual ones, or else one of Gambling at even money.
 * @param {string} ruleset
 * @returns {Schemas["Checks"]}
 */
export function usualChecks(ruleset) {
  const { downtime, totals } = RULESETS[ruleset];
  if (!downtime) return { skills: ["gambling"], target: totals?.target, pays: ["-1", "1"] };
  return { skills: downtime.skills, target: downtime.target, pays: Object.values(downtime.payTables)[0] };
}

/**
 * The checks that a preset has, if any. One that names no target for them uses the session's.
 * @param {Partial<Schemas["NewSession"]> & { ruleset: string }} kept
 */
export const keptChecks = ({ checks, target, ruleset }) =>
  checks && { target: target ?? RULESETS[ruleset].totals?.target, ...checks };

/**
 * The fields begin as `start` has them, and `typed` is what they hold now. The children say what that comes to.
 * @param {{ ruleset: string, start: Schemas["Checks"], typed: Schemas["Checks"], children: Children }} props
 */
export function ChecksEditor({ ruleset, start, typed, children }) {
  const [rows, setRows] = useState(start.skills.length);
  const [offered, setOffered] = useState({ pays: start.pays, times: 0 });
  const outcomes = typed.skills.length + 1;
  const usualTables = Object.entries(RULESETS[ruleset].downtime?.payTables ?? {});

  const skillFields = Array.from({ length: rows }, (_, i) => {
    const value = start.skills[i] && skillName(start.skills[i]);
    const label = t("screen.downtime.check_n", { n: i + 1 });
    return html`<${TextField} key=${i} name="/checks/skills/#${i}" label=${label} value=${value} data-type="skill" required=${i === 0} />`;
  });
  const payFields = Array.from(
    { length: outcomes },
    (_, count) => html`
      <${TextField}
        key="${offered.times} ${count}"
        name="/checks/pays/#${count}"
        label=${t("screen.downtime.successes", { count })}
        value=${offered.pays[count]}
        layout="narrow"
        data-type="stakes"
        required
      />
    `,
  );
  const offers = usualTables
    .filter(([, pays]) => pays.length === outcomes)
    .map(
      ([name, pays]) => html`
        <button
          type="button"
          class="option"
          aria-current=${pays.join() === typed.pays.join()}
          onClick=${() => setOffered({ pays, times: offered.times + 1 })}
        >
          ${t(`screen.downtime.usual.${name}`)}${" "}
          <small>${pays.join(" · ")}</small>
        </button>
      `,
    );
  return html`
    <${FieldGroup} name="/checks/skills" label=${t("screen.downtime.checks")} layout="row downtime">
      ${skillFields}
      ${
        rows < MAX_CHECKS &&
        html`<button type="button" class="small" onClick=${() => setRows(rows + 1)}>${t("screen.downtime.add")}</button>`
      }
    <//>
    <${TextField}
      name="/checks/target"
      label=${t("screen.total.target")}
      hint=${t("screen.downtime.target_hint")}
      value=${start.target}
      data-type="dice"
      required
    />
    <${FieldGroup} name="/checks/pays" label=${t("screen.downtime.pays")} layout="row downtime">${payFields}<//>
    ${offers.length > 0 && html`<div class="usual-pays">${offers}</div>`}
    <p role="status">${children}</p>
  `;
}

/** @param {{ checks: Schemas["Checks"] }} props */
export function ChecksPay({ checks }) {
  return html`
    <${Card} title=${t("screen.pay.title")}>
      <p class="hint">${t("screen.downtime.pays")}</p>
      <table class="pay">
        <tbody>
          ${checks.pays.map(
            (stakes, count) => html`
              <tr>
                <th scope="row">${t("screen.downtime.successes", { count })}</th>
                <td>${abbreviate(stakes)}</td>
              </tr>
            `,
          )}
        </tbody>
      </table>
    <//>
  `;
}
