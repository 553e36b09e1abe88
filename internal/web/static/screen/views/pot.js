// A pot: a table on Genesys dice.
import { never } from "../lib/concerns.js";
import { Amount, Whole } from "../lib/fields.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { Net, useTable } from "../lib/table.js";
import { Card, html, Pending } from "../lib/ui.js";
import { difficulties, percent, skillName, toldApart } from "../lib/words.js";
import { countOf, Faces, Symbols } from "../parts/dice.js";
import { GameFrame, useGame } from "../parts/game.js";
import { Change, ChangeSeat, Close, Join, Refresh } from "../parts/manage.js";
import { USUAL_WORTH } from "../parts/pot-aim.js";
import { PotRound } from "../parts/pot-round.js";
import { useCharacters, useOwnPurses } from "../parts/purse.js";
import { Leave, SeatName } from "../parts/seat.js";
import { NarrativeSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

const MODIFIERS = /** @type {const} */ (["boost", "setback", "upgrades", "difficulty_upgrades"]);

/** @param {{ id: string }} props */
export function Pot({ id }) {
  const { gm, owns, money } = useTable();
  const { game, error, rounds, story } = useGame("pots", id);
  const pot = game && toldApart(game);
  const purses = useOwnPurses(useCharacters(pot?.seats.filter(owns)));
  if (!pot) return html`<${Pending} error=${error} />`;

  const open = pot.status === "open";
  const unusual = Object.entries(pot.symbol_values ?? {}).filter(([symbol, worth]) => worth !== USUAL_WORTH[symbol]);
  const facts = {
    ...purses,
    [t("screen.pot.wager")]: money.format(pot.wager),
    [t("screen.pot.held")]: Boolean(pot.held) && money.format(pot.held ?? 0),
    [t("screen.pot.rounds")]: pot.max_rounds
      ? t("screen.n_of", { n: pot.rounds_played, most: pot.max_rounds })
      : pot.rounds_played,
    [t("screen.pot.committed")]: pot.committed_rounds > 0 && pot.committed_rounds,
    [t("screen.pot.difficulty")]: difficulties()[pot.difficulty],
    [t("screen.pot.against")]: pot.npc_count && t("screen.pot.npcs", { count: pot.npc_count }),
    ...Object.fromEntries(
      unusual.map(([symbol, worth]) => [
        t(`screen.symbol.${symbol}`),
        t("screen.pot.of_wager", { worth: percent(worth / 100) }),
      ]),
    ),
  };
  const side = html`${story}${open && (gm ? html`<${Manage} pot=${pot} />` : html`<${Leave} kinds="pots" game=${pot} />`)}`;
  return html`<${GameFrame} kinds="pots" game=${pot} round=${html`<${PotRound} pot=${pot} rounds=${rounds} />`} facts=${facts} side=${side}>
    <${Seats} pot=${pot} last=${rounds[0]} />
  <//>`;
}

/**
 * Each seat, with its dice in the round under way, or else in the last.
 * @param {{ pot: Schemas["Pot"], last?: Schemas["PotRound"] }} props
 */
function Seats({ pot, last }) {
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

  return html`<${Card} title=${t("screen.pot.table")} aside=${round && html`<small>${t("screen.game.dice_of", { round: round.number })}</small>`}>
    <ul class="rows hands">${pot.seats.map((seat) => {
      const hand = round?.seats.find((s) => s.seat === seat.seat);
      const paid = ended?.seats.find((s) => s.seat === seat.seat);
      const win = odds?.seats.find((s) => s.seat === seat.seat)?.win;
      const marks = [
        seat.status !== "playing" && seat.status,
        ended?.winners.includes(seat.seat) && "won",
        hand?.caught && "caught",
        ended?.sat_out.includes(seat.seat) && "sat_out",
      ];
      return html`<li key=${seat.seat} class=${seat.status === "playing" ? "" : "out"}>
        <${SeatName} seat=${seat} />
        ${marks.map((mark) => mark && html`<span key="${mark} ${round?.number}" class="badge ${mark}">${t(`screen.mark.${mark}`)}</span>`)}
        ${win !== undefined && html`<span class="chance">${t("screen.pot.wins", { chance: percent(win) })}</span>`}
        <${Net} of=${seat.net} />
        ${
          hand?.result &&
          html`<p key=${round?.number} class="chips">
          ${hand.skill && html`<small>${skillName(hand.skill)}</small>`}<${Faces} faces=${hand.faces} /><${Symbols} result=${hand.result} />
        </p>`
        }
        ${paid && html`<p class="chips hint">${[t("screen.pot.paid", { amount: money.format(paid.wager) }), ...describeSpends(pot, paid)].join(" · ")}</p>`}
      </li>`;
    })}</ul>
    ${odds && html`<p class="hint">${t(pot.npc_count ? "screen.pot.odds_npcs" : "screen.pot.odds_nobody", { chance: percent(odds.no_winner) })}</p>`}
  <//>`;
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

/** @param {{ pot: Schemas["Pot"] }} props */
function Manage({ pot }) {
  /** @param {Schemas["PotSeat"]} seat */
  const fields = ({ skills, modifiers }) => html`
    <div class="row">${MODIFIERS.map((name) => html`<${Whole} name="/modifiers/${name}" label=${t(`screen.modifier.${name}`)} value=${modifiers?.[name]} />`)}</div>
    <${NarrativeSkills} skills=${skills} />`;
  return html`<${Card} title=${t("screen.manage.title")}>
    <${Refresh} kinds="pots" game=${pot} seats=${pot.seats} />
    <${Change} kinds="pots" game=${pot} title=${t("screen.pot.change")}><${Amount} name="/wager" label=${t("screen.pot.wager")} value=${pot.wager} positive /><//>
    <${Join} kinds="pots" game=${pot}><${NarrativeSkills} /><//>
    <${ChangeSeat} kinds="pots" game=${pot} fields=${fields} unset=${{ modifiers: {} }} />
    <${Close} kinds="pots" game=${pot} settlements=${["refund", "forfeit"]} />
  <//>`;
}
