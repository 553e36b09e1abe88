// What an hour against the house is worth.
import { language, rich, t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Card, html } from "../lib/ui.js";
import { percent } from "../lib/words.js";
import { never } from "./game.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ skills?: Schemas["Skills"], ruleset: Schemas["Ruleset"] }} props */
export function SessionOdds({ skills: { luck, gambling } = {}, ruleset }) {
  const { api } = useTable();
  const load = async () => (luck === undefined || gambling === undefined ? undefined : api.get("/v1/odds/session", { luck, gambling, ruleset }));
  const { value: odds } = useLive(load, [luck, gambling, ruleset], never);
  if (!odds) return null;
  const likeliest = Math.max(...odds.outcomes.map(({ probability }) => probability));
  const n = Math.abs(odds.expected).toLocaleString(language.tag, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const stakes = html`<strong>${t("screen.odds.stakes", { n })}</strong>`;
  return html`<${Card} title=${t("screen.odds.title")}>
    <p>${rich(odds.expected < 0 ? "screen.odds.loses" : "screen.odds.wins", { luck: percent((luck ?? 0) / 100), gambling: percent((gambling ?? 0) / 100), stakes })}</p>
    <table class="odds"><tbody>${[...odds.outcomes].reverse().map(({ stakes, probability }) => html`<tr>
      <th scope="row">${stakes ? t(stakes > 0 ? "screen.odds.win" : "screen.odds.lose", { n: Math.abs(stakes) }) : t("screen.odds.even")}</th>
      <td><progress class=${stakes < 0 ? "down" : stakes ? "up" : "even"} value=${probability} max=${likeliest} aria-hidden="true" /></td>
      <td>${percent(probability)}</td>
    </tr>`)}</tbody></table>
  <//>`;
}
