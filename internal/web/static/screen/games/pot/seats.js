// A pot's table: each seat with its dice, its chances and its winnings.
import { useTable } from "../../campaign/context.js";
import { never } from "../../data/event-filters.js";
import { useLive } from "../../data/live.js";
import { countOf, Faces, Symbols } from "../../dice/narrative.js";
import { formatPercent, skillName } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { NetAmount } from "../../money/net-amount.js";
import { SeatName } from "../../seats/seat.js";
import { Card, html } from "../../ui/components.js";

/** @import { Schemas } from "../../../croupier.js" */

/**
 * Each seat, with its dice in the round under way, or else in the last.
 * @param {{ pot: Schemas["Pot"], last?: Schemas["PotRound"] }} props
 */
export function PotSeats({ pot, last }) {
  const { api, gm, campaign, money } = useTable();
  const { id } = pot;
  const wanted = (gm || campaign.open_dice) && pot.status === "open";
  const gamblers = JSON.stringify([
    pot.sitting_out,
    pot.seats.map(({ status, skills, skill, modifiers }) => [status, skills, skill, modifiers]),
  ]);
  const { value: odds } = useLive(
    async () => (wanted ? api.get("/v1/pots/{id}/odds", { id }) : undefined),
    [wanted, gamblers],
    never,
  );
  const round = pot.open_round ?? last;
  const ended = pot.open_round ? undefined : last;

  return html`
    <${Card}
      title=${t("screen.pot.table")}
      aside=${round && html`<small>${t("screen.game.dice_of", { round: round.number })}</small>`}
    >
      <ul class="rows hands">
        ${pot.seats.map((seat) => {
          const hand = round?.seats.find((s) => s.seat === seat.seat);
          const paid = ended?.seats.find((s) => s.seat === seat.seat);
          const win = odds?.seats.find((s) => s.seat === seat.seat)?.win;
          const marks = [
            seat.status !== "playing" && seat.status,
            ended?.winners.includes(seat.seat) && "won",
            hand?.caught && "caught",
            ended?.sat_out.includes(seat.seat) && "sat_out",
          ];
          return html`
            <li key=${seat.seat} class=${seat.status === "playing" ? "" : "out"}>
              <${SeatName} seat=${seat} />
              ${marks.map(
                (mark) =>
                  mark &&
                  html`<span key="${mark} ${round?.number}" class="badge ${mark}">${t(`screen.mark.${mark}`)}</span>`,
              )}
              ${
                win !== undefined &&
                html`<span class="chance">${t("screen.pot.wins", { chance: formatPercent(win) })}</span>`
              }
              <${NetAmount} of=${seat.net} />
              ${
                hand?.result &&
                html`
                  <p key=${round?.number} class="chips">
                    ${hand.skill && html`<small>${skillName(hand.skill)}</small>`}
                    <${Faces} faces=${hand.faces} />
                    <${Symbols} result=${hand.result} />
                  </p>
                `
              }
              ${
                paid &&
                html`
                  <p class="chips hint">
                    ${[t("screen.pot.paid", { amount: money.format(paid.wager) }), ...describeSpends(pot, paid)].join(" · ")}
                  </p>
                `
              }
            </li>
          `;
        })}
      </ul>
      ${
        odds &&
        html`
          <p class="hint">
            ${t(pot.npc_count ? "screen.pot.odds_npcs" : "screen.pot.odds_nobody", { chance: formatPercent(odds.no_winner) })}
          </p>
        `
      }
    <//>
  `;
}

/**
 * @param {Schemas["Pot"]} pot
 * @param {Schemas["PotRoundSeat"]} hand
 */
function describeSpends(pot, { seat, spends, unspent }) {
  const kept = Object.entries(unspent).map(([symbol, n]) => t("screen.spend.kept", { symbols: countOf(symbol, n) }));
  const aims = new Map(spends.map((spend) => [`${spend.symbol} ${spend.target}`, spend]));
  return kept.concat(
    [...aims.values()].map(({ symbol, target }) => {
      const n = spends.reduce(
        (sum, spend) => sum + (spend.symbol === symbol && spend.target === target ? spend.count : 0),
        0,
      );
      const name = pot.seats[target - 1]?.name;
      return t(target === seat ? "screen.spend.own" : name ? "screen.spend.other" : "screen.spend.npcs", {
        symbols: countOf(symbol, n),
        name,
      });
    }),
  );
}
