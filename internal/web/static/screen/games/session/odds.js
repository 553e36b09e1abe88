// What an hour against the house is worth.
import { useTable } from "../../campaign/context.js";
import { never } from "../../data/event-filters.js";
import { useLive } from "../../data/live.js";
import { chanceOf } from "../../dice/modifiers.js";
import { hasPercentileSkills } from "../../dice/percentile.js";
import { formatPercent } from "../../language/format.js";
import { language, rich, t } from "../../language/i18n.js";
import { Card, html } from "../../ui/components.js";
import { PayTable } from "./pay-table.js";

/** @import { Schemas } from "../../../croupier.js" */

/** @typedef {Pick<Schemas["Seat"], "skills" | "roll_modifiers">} Gambler */
/** @typedef {Schemas["SessionOdds"] & NonNullable<ReturnType<typeof rollsOf>>} Odds Odds, with the rolls that they are for. */

/**
 * What a gambler rolls against, if both skills are known.
 * @param {Gambler} gambler
 */
function rollsOf(gambler) {
  if (!hasPercentileSkills(gambler)) return undefined;
  const standing = gambler.roll_modifiers;
  return {
    luck: chanceOf(gambler, "luck", standing?.luck),
    gambling: chanceOf(gambler, "gambling", standing?.gambling),
    luck_bonus_dice: standing?.luck?.bonus_dice,
    gambling_bonus_dice: standing?.gambling?.bonus_dice,
  };
}

/**
 * The odds of a session that is being set up.
 * @param {Gambler} gambler
 * @param {Schemas["Ruleset"]} ruleset
 * @param {Schemas["PayTable"]} [cells]
 */
export function usePlannedOdds(gambler, ruleset, cells) {
  const { api } = useTable();
  const rolls = rollsOf(gambler);
  const query = rolls && { ...rolls, ruleset, pay_table: cells && JSON.stringify(cells) };
  return useLive(
    async () => query && { ...query, ...(await api.get("/v1/odds/session", query)) },
    [JSON.stringify(query)],
    never,
  );
}

/**
 * A running session's own pay table, if it has one, and its odds, for those who see its gambler's skills.
 * @param {{ session: Schemas["Session"] }} props
 */
export function SessionOdds({ session: { id, seat, ruleset, pay_table } }) {
  const { api } = useTable();
  const rolls = rollsOf(seat);
  const { value: odds } = useLive(
    async () => rolls && { ...rolls, ...(await api.get("/v1/sessions/{id}/odds", { id })) },
    [JSON.stringify(rolls)],
    never,
  );
  return html`
    ${pay_table && html`<${PayTable} cells=${pay_table} ruleset=${ruleset} />`}${odds && html`<${OddsCard} odds=${odds} />`}
  `;
}

/** @param {{ odds: Odds }} props */
export function HouseEdge({ odds: { expected, luck, gambling } }) {
  const edge = html`<strong>${formatPercent(Math.abs(expected))}</strong>`;
  return rich(expected > 0 ? "screen.pay.gambler_edge" : "screen.pay.house_edge", {
    edge,
    luck: formatPercent(luck / 100),
    gambling: formatPercent(gambling / 100),
  });
}

/** @param {{ odds: Odds }} props */
export function OddsCard({ odds }) {
  const likeliest = Math.max(...odds.outcomes.map(({ probability }) => probability));
  const n = Math.abs(odds.expected).toLocaleString(language.tag, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  const stakes = html`<strong>${t("screen.odds.stakes", { n })}</strong>`;
  return html`
    <${Card} title=${t("screen.odds.title")}>
      <p>
        ${rich(odds.expected < 0 ? "screen.odds.loses" : "screen.odds.wins", {
          luck: formatPercent(odds.luck / 100),
          gambling: formatPercent(odds.gambling / 100),
          stakes,
        })}
      </p>
      ${Boolean(odds.luck_bonus_dice || odds.gambling_bonus_dice) && html`<p class="hint">${t("screen.odds.with_dice")}</p>`}
      <table class="odds">
        <tbody>
          ${[...odds.outcomes].reverse().map(
            ({ stakes, probability }) => html`
              <tr>
                <th scope="row">
                  ${
                    stakes
                      ? t(stakes > 0 ? "screen.odds.win" : "screen.odds.lose", { n: Math.abs(stakes) })
                      : t("screen.odds.even")
                  }
                </th>
                <td>
                  <progress
                    class=${stakes < 0 ? "down" : stakes ? "up" : "even"}
                    value=${probability}
                    max=${likeliest}
                    aria-hidden="true"
                  />
                </td>
                <td>${formatPercent(probability)}</td>
              </tr>
            `,
          )}
        </tbody>
      </table>
    <//>
  `;
}
