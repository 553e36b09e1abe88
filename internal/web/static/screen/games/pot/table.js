// A pot's table: each seat with its dice, its chances and its winnings, around the money.
import { useTable } from "../../campaign/context.js";
import { never } from "../../data/event-filters.js";
import { useLive } from "../../data/live.js";
import { approachName, Roll } from "../../dice/rolls.js";
import { formatPercent } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { rollerOf } from "../../rounds/pacing.js";
import { Reason } from "../../seats/disqualify.js";
import { usePlaceOf } from "../../seats/seat.js";
import { Felt, leaderOf, Net, Pile } from "../../table/felt.js";
import { html } from "../../ui/components.js";
import { CheckTarget, skillsOf } from "./check.js";
import { SeatPanel } from "./seat-panel.js";
import { anteingSeats, isStalled } from "./sitting-out.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Draft } from "../../rounds/draft.js" */

/** @param {Schemas["Pot"]} pot */
function useOdds(pot) {
  const { id, status, sitting_out, seats } = pot;
  const { api, gm, campaign } = useTable();
  const wanted = (gm || campaign.open_dice) && status === "open";
  const gamblers = seats.map((seat) => [seat.status, seat.skills, seat.skill, seat.modifiers, seat.roll_modifiers]);
  const load = async () => (wanted ? api.get("/v1/pots/{id}/odds", { id }) : undefined);
  const { value: odds } = useLive(load, [wanted, JSON.stringify([sitting_out, gamblers])], never);
  return { wanted, odds: wanted && !isStalled(pot) ? odds : undefined };
}

/**
 * The seats show their dice in the round under way, or else in the last.
 * @param {{ pot: Schemas["Pot"], last?: Schemas["PotRound"], draft: Draft }} props
 */
export function PotTable({ pot, last, draft }) {
  const { gm, owns } = useTable();
  const placeOf = usePlaceOf(pot);
  const { odds, wanted } = useOdds(pot);
  const ended = pot.open_round ? undefined : last;
  const round = pot.open_round ?? last;
  const leader = leaderOf(pot.seats.map(({ seat, net, status }) => [seat, status === "disqualified" ? 0 : net]));

  const places = pot.seats.map((seat) => {
    const active = pot.status === "open" && seat.status === "playing";
    const hand = round?.seats.find((each) => each.seat === seat.seat);
    const paid = ended?.seats.find((each) => each.seat === seat.seat);
    const win = odds?.seats.find((each) => each.seat === seat.seat)?.win;
    const chance = win !== undefined && t("screen.pot.wins", { chance: formatPercent(win) });
    const { skills, skill: chosen } = skillsOf({ pot, seat, draft });
    // The game master chooses a skill for one round only in the form for real dice.
    const skill = gm && rollerOf(pot) !== "real" ? skills[0] : chosen;
    const dice = hand?.source
      ? html`<${Roll} key=${round?.number} roll=${hand.check ?? hand} label=${approachName(pot, hand.skill ?? "gambling")} />`
      : active && skill && html`<${CheckTarget} pot=${pot} seat=${seat} approach=${skill} brief />`;
    const hasActions = gm ? seat.status !== "disqualified" : active && owns(seat);
    return placeOf(seat, {
      marks: [
        seat.status !== "playing" && seat.status,
        // Once the game is over, the last round's winner would seem to have won it.
        pot.status === "open" && ended?.winners.includes(seat.seat) && "won",
        seat.seat === leader && "ahead",
        hand?.caught && "caught",
        active && pot.sitting_out?.includes(seat.seat) && "sits_out",
      ],
      standing: html`
        <${Net} of=${seat.net} />
        ${wanted && html`<span class="chance">${chance}</span>`}
      `,
      hand: seat.reason ? html`<${Reason} seat=${seat} />` : dice,
      gain: ended && paid && { round: ended.number, amount: paid.net },
      panel:
        (paid || seat.reason || hasActions) &&
        html`<${SeatPanel} pot=${pot} seat=${seat} paid=${paid} last=${last} draft=${draft} />`,
    });
  });

  const noWinner = odds && formatPercent(odds.no_winner);
  return html`
    <${Felt} label=${t("screen.pot.table")} places=${places}>
      <${PotPile} pot=${pot} />
      <p class="caption">${ended && t("screen.game.dice_of", { round: ended.number })}</p>
    <//>
    <p class="hint footnote">
      ${noWinner && t(pot.npc_count ? "screen.pot.odds_npcs" : "screen.pot.odds_nobody", { chance: noWinner })}
    </p>
  `;
}

/**
 * What is in the pot, or between rounds, what the coming antes will make it.
 * @param {{ pot: Schemas["Pot"] }} props
 */
function PotPile({ pot }) {
  const { money } = useTable();
  const { held = 0, wager, npc_count = 0 } = pot;
  if (pot.status !== "open") return html`<p class="ending">${t("screen.table.over")}</p>`;

  const amount = pot.open_round ? held : held + wager * (anteingSeats(pot).length + npc_count);
  const carried = held > 0 && t("screen.table.with_carried", { amount: money.format(held) });
  const label = pot.open_round ? t("screen.pot.held") : carried || t("screen.table.to_play_for");
  return html`<${Pile} label=${label} amount=${amount} chips=${(2 * amount) / wager} />`;
}
