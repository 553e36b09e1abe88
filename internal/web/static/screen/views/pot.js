// A pot: a table on Genesys dice.
import { Amount, Whole } from "../lib/fields.js";
import { useLive } from "../lib/live.js";
import { Net, useTable } from "../lib/table.js";
import { Card, html, Pending } from "../lib/ui.js";
import { capital, count, DIFFICULTIES, percent } from "../lib/words.js";
import { countOf, Faces, Symbols } from "../parts/dice.js";
import { GameFrame, Leave, SeatName } from "../parts/game.js";
import { Change, ChangeSeat, Close, Join } from "../parts/manage.js";
import { PotRound } from "../parts/pot-round.js";
import { useCharacters, useOwnPurses } from "../parts/purse.js";
import { NarrativeSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

const SETTLEMENTS = { refund: "Goes back to those who paid it", forfeit: "Goes to the house" };
const MODIFIERS = /** @type {const} */ ([["boost", "Boost"], ["setback", "Setback"], ["upgrades", "Upgrades"], ["difficulty_upgrades", "Upgrades against"]]);

/** @param {{ id: string }} props */
export function Pot({ id }) {
  const { api, gm, money } = useTable();
  const { value: pot, error } = useLive(() => api.get("/v1/pots/{id}", { id }), []);
  const characters = useCharacters(pot?.seats);
  const purses = useOwnPurses(characters);
  if (!pot) return html`<${Pending} error=${error} />`;

  const open = pot.status === "open";
  const anted = pot.open_round?.seats.map(({ seat }) => seat);
  const held = pot.carried + (anted ? pot.wager * (anted.length + (pot.npc_count ?? 0)) : 0);
  const broke = characters.filter(({ balance = 0, on_credit }) => !on_credit && balance < pot.wager).map((character) => character.id);
  const short = pot.seats.filter(({ seat, status, character_id = "" }) => status === "playing" && (anted ? !anted.includes(seat) : broke.includes(character_id)));
  const facts = {
    ...purses,
    Wager: money.format(pot.wager),
    "In the pot": held > 0 && money.format(held),
    Rounds: pot.rounds_played + (pot.max_rounds ? ` of ${pot.max_rounds}` : ""),
    Difficulty: DIFFICULTIES[pot.difficulty],
    Against: pot.npc_count && count(pot.npc_count, "NPC"),
  };
  const side = open && (gm ? html`<${Manage} pot=${pot} />` : html`<${Leave} kinds="pots" game=${pot} />`);
  return html`<${GameFrame} kinds="pots" game=${pot} facts=${facts} side=${side}>
    ${open && html`<${PotRound} pot=${pot} short=${short} />`}
    <${Seats} pot=${pot} />
  <//>`;
}

/**
 * Each seat, with its dice in the round under way, or else in the last.
 * @param {{ pot: Schemas["Pot"] }} props
 */
function Seats({ pot }) {
  const { api, gm, campaign, money } = useTable();
  const { id } = pot;
  const { value: [last] = [] } = useLive(() => api.list("/v1/pots/{id}/rounds", { id, order: "newest" }, 1), []);
  const wanted = (gm || campaign.open_dice) && pot.status === "open";
  const { value: odds } = useLive(async () => (wanted ? api.get("/v1/pots/{id}/odds", { id }) : undefined), [wanted]);
  const round = pot.open_round ?? last;
  const ended = pot.open_round ? undefined : last;

  return html`<${Card} title="The table" aside=${round && html`<small>Dice of round ${round.number}</small>`}>
    <ul class="rows hands">${pot.seats.map((seat) => {
      const hand = round?.seats.find((s) => s.seat === seat.seat);
      const paid = ended?.seats.find((s) => s.seat === seat.seat);
      const win = odds?.seats.find((s) => s.seat === seat.seat)?.win;
      const marks = [seat.status !== "playing" && seat.status, ended?.winners.includes(seat.seat) && "won", hand?.caught && "caught", ended?.sat_out.includes(seat.seat) && "sat out"];
      return html`<li key=${seat.seat} class=${seat.status === "playing" ? "" : "out"}>
        <${SeatName} seat=${seat} />
        ${marks.map((mark) => mark && html`<span class="badge ${mark}">${mark}</span>`)}
        ${win !== undefined && html`<span class="chance">wins ${percent(win)}</span>`}
        <${Net} of=${seat.net} />
        ${hand?.result && html`<p class="chips">
          ${hand.skill && html`<small>${capital(hand.skill)}</small>`}<${Faces} faces=${hand.faces} /><${Symbols} result=${hand.result} />
        </p>`}
        ${paid && html`<p class="chips hint">${[`Paid ${money.format(paid.wager)}`, ...describeSpends(pot, paid)].join(" · ")}</p>`}
      </li>`;
    })}</ul>
    ${odds && html`<p class="hint">Chances are for a fresh round. ${pot.npc_count ? "The NPCs take" : "Nobody takes"} the pot ${percent(odds.no_winner)} of the time.</p>`}
  <//>`;
}

/**
 * @param {Schemas["Pot"]} pot
 * @param {Schemas["PotRoundSeat"]} hand
 */
function describeSpends(pot, { seat, spends, unspent }) {
  /** @type {Map<string, number>} */
  const counts = new Map(Object.entries(unspent).map(([symbol, n]) => [`${symbol} kept for the story`, n]));
  for (const { symbol, count: n, target } of spends) {
    const aim = `${symbol} on ${target === seat ? "own wager" : (pot.seats[target - 1]?.name ?? "the NPCs")}`;
    counts.set(aim, n + (counts.get(aim) ?? 0));
  }
  return [...counts].map(([aim, n]) => aim.replace(/^\w+/, (symbol) => countOf(/** @type {Schemas["Symbol"]} */ (symbol), n)));
}

/** @param {{ pot: Schemas["Pot"] }} props */
function Manage({ pot }) {
  /** @param {Schemas["PotSeat"]} seat */
  const fields = ({ skills, modifiers }) => html`
    <div class="row">${MODIFIERS.map(([name, label]) => html`<${Whole} name="/modifiers/${name}" label=${label} value=${modifiers?.[name]} />`)}</div>
    <${NarrativeSkills} skills=${skills} />`;
  return html`<${Card} title="Manage">
    <${Change} kinds="pots" game=${pot} title="Name and wager"><${Amount} name="/wager" label="Wager" value=${pot.wager} positive /><//>
    <${Join} kinds="pots" game=${pot}><${NarrativeSkills} /><//>
    <${ChangeSeat} kinds="pots" game=${pot} fields=${fields} unset=${{ modifiers: {} }} />
    <${Close} kinds="pots" game=${pot} settlements=${SETTLEMENTS} />
  <//>`;
}
