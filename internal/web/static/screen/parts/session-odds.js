// What an hour against the house is worth.
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Card, html } from "../lib/ui.js";
import { percent } from "../lib/words.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ skills?: Schemas["Skills"], ruleset: Schemas["Ruleset"] }} props */
export function SessionOdds({ skills: { luck, gambling } = {}, ruleset }) {
  const { api } = useTable();
  const load = async () => (luck === undefined || gambling === undefined ? undefined : api.get("/v1/odds/session", { luck, gambling, ruleset }));
  const { value: odds } = useLive(load, [luck, gambling, ruleset]);
  if (!odds) return null;
  const likeliest = Math.max(...odds.outcomes.map(({ probability }) => probability));
  return html`<${Card} title="The odds of an hour">
    <p>At Luck ${luck}% and Gambling ${gambling}%, an hour ${odds.expected < 0 ? "loses" : "wins"}${" "}
      <strong>${Math.abs(odds.expected).toFixed(2)} stakes</strong> on average.</p>
    <table class="odds"><tbody>${[...odds.outcomes].reverse().map(({ stakes, probability }) => html`<tr>
      <th scope="row">${stakes ? `${stakes > 0 ? "Win" : "Lose"} ${Math.abs(stakes)} × stake` : "Break even"}</th>
      <td><progress class=${stakes < 0 ? "down" : stakes ? "up" : "even"} value=${probability} max=${likeliest} aria-hidden="true" /></td>
      <td>${percent(probability)}</td>
    </tr>`)}</tbody></table>
  <//>`;
}
