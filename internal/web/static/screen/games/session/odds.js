// What a round against the house is worth.
import { useTable } from "../../campaign/context.js";
import { never } from "../../data/event-filters.js";
import { useLive } from "../../data/live.js";
import { withBestSkills } from "../../dice/best-skill.js";
import { useDice } from "../../dice/rolls.js";
import { keyUnder, tUnder } from "../../dice/rulesets.js";
import { formatPercent } from "../../language/format.js";
import { language, rich, t } from "../../language/i18n.js";
import { Card, html } from "../../ui/components.js";
import { ChecksPay } from "./downtime.js";
import { PayTable } from "./pay-table.js";

/** @import { Schemas } from "../../../croupier.js" */

/** @typedef {Schemas["SessionOdds"]} Odds */

/**
 * The odds of a session that is being set up.
 * @param {Partial<Schemas["NewSession"]> | undefined} settings
 * @param {Schemas["Character"][]} characters
 */
export function usePlannedOdds(settings, characters) {
  const { api } = useTable();
  // Names and notes do not change the odds, so typing them must not ask again.
  const { ruleset, target, difficulty, checks, pay_table, seat: typed } = settings ?? {};
  const seat = { ...typed, name: typed?.character_id ? undefined : t("screen.a_guest") };
  const rules = settings && { ruleset, target, difficulty, checks, pay_table, seat };
  const load = async () =>
    rules && api.post("/v1/odds/session", { body: await withBestSkills(api, rules, characters) });
  const sheet = characters.find(({ id }) => id === seat.character_id)?.skills;
  return useLive(load, [JSON.stringify([rules, sheet])], never);
}

/**
 * The odds of a running session's next round, for those who see its gambler's skills.
 * @param {Schemas["Session"]} session
 */
export function useSessionOdds({ id, status, seat }) {
  const { api } = useTable();
  const { skills, skill, modifiers, roll_modifiers } = seat;
  const gambler = status === "open" && skills && JSON.stringify([skills, skill, modifiers, roll_modifiers]);
  return useLive(async () => (gambler ? api.get("/v1/sessions/{id}/odds", { id }) : undefined), [gambler], never).value;
}

/**
 * What a running session pays, if that is its own, and its odds.
 * @param {{ session: Schemas["Session"] }} props
 */
export function SessionOdds({ session }) {
  const { ruleset, pay_table, checks } = session;
  const odds = useSessionOdds(session);
  return html`
    ${pay_table && html`<${PayTable} cells=${pay_table} ruleset=${ruleset} />`}
    ${checks && html`<${ChecksPay} checks=${checks} />`}
    ${odds && html`<${OddsCard} odds=${odds} />`}
  `;
}

/**
 * The arguments for the messages that give a gambler's Luck and Gambling. Those for other dice use neither.
 * @param {Odds} odds
 */
function percentagesOf({ rolls = [] }) {
  const [luck, gambling] = rolls.map(({ chance = 0 }) => formatPercent(chance / 100));
  return { luck, gambling };
}

/** @param {{ odds: Odds }} props */
export function HouseEdge({ odds }) {
  const { game } = useDice();
  const edge = html`<strong>${formatPercent(Math.abs(odds.expected))}</strong>`;
  const key = odds.expected > 0 ? "screen.pay.gambler_edge" : "screen.pay.house_edge";
  return rich(keyUnder(game.ruleset, key), { edge, ...percentagesOf(odds) });
}

/** @param {{ odds: Odds, withPasses?: boolean }} props A running session has each roll's chance on its table instead. */
export function OddsCard({ odds, withPasses }) {
  const { game, rolls } = useDice();
  const likeliest = Math.max(...odds.outcomes.map(({ probability }) => probability));
  const n = Math.abs(odds.expected).toLocaleString(language.tag, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  const stakes = html`<strong>${t("screen.odds.stakes", { n })}</strong>`;
  const average = keyUnder(game.ruleset, odds.expected < 0 ? "screen.odds.loses" : "screen.odds.wins");
  const passes = rolls.map(
    ({ label }, i) => `${label} ${t("screen.check.passes", { pass: formatPercent(odds.rolls?.[i]?.pass ?? 0) })}`,
  );
  // On a d100 without extra dice, the sentence has given the chances already.
  const passesAreNews = odds.rolls?.some(({ chance = 0, pass = 0 }) => Math.abs(pass - chance / 100) > 1e-4);
  return html`
    <${Card} title=${tUnder(game.ruleset, "screen.odds.title")}>
      <p>${rich(average, { stakes, ...percentagesOf(odds) })}</p>
      ${withPasses && passesAreNews && html`<p class="hint">${passes.join(" · ")}</p>`}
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
