// A seat's turn in a pot: making its check, and aiming its symbols.
import { Choice, SeatMark, Tick, Whole } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Fold, html } from "../lib/ui.js";
import { capital, percent, POT_SKILLS } from "../lib/words.js";
import { Faces, Pool, SYMBOLS, Symbols } from "./dice.js";
import { inRound } from "./game.js";

/** @import { Schemas } from "../../croupier.js" */
/** @typedef {{ pot: Schemas["Pot"], seat: Schemas["PotSeat"] }} Turn */

/**
 * The skills that a seat can use, its usual one first.
 * @param {Turn} turn
 */
export function skillsOf({ pot, seat }) {
  const usable = POT_SKILLS.filter((skill) => pot.allowed_skills.includes(skill) && seat.skills?.[skill]);
  return usable.sort((a, b) => Number(b === seat.skill) - Number(a === seat.skill));
}

/** @param {Turn} props */
export function Check({ pot, seat }) {
  const { api, me } = useTable();
  /** @param {Schemas["CheckInput"] & { entered?: string }} form Real dice that are all blank have no `result` of their own. */
  function roll({ entered, ...check }) {
    return api.post("/v1/pots/{id}/moves", inRound(pot, { seats: [{ seat: seat.seat, check: entered ? { result: {}, ...check } : check }] }));
  }
  return html`<${Form} send=${roll} once>
    <fieldset class="stack"><legend>${seat.name} plays it with</legend>
      ${skillsOf({ pot, seat }).map((skill, i) => html`
        <${Tick} key=${skill} type="radio" name="/skill" value=${skill} on=${i === 0} label=${capital(skill)}
          hint=${html`<${Chances} pot=${pot} seat=${seat} skill=${skill} />`} />`)}
    </fieldset>
    <button class=${me.role === "gm" ? "" : "primary"}>Roll for ${seat.name}</button>
    ${me.role === "player" && me.enters_rolls && html`<${Fold} title="I rolled real dice">
      <${SymbolFields} at="" />
      <button name="/entered" value="true">Hand in these dice</button>
    <//>`}
  <//>`;
}

/** @param {Turn & { skill: Schemas["PotSkill"] }} props */
function Chances({ pot, seat, skill }) {
  const { api } = useTable();
  const cheating = skill === "skulduggery";
  const upgrades = (seat.modifiers?.difficulty_upgrades ?? 0) + (cheating ? pot.cheat_upgrades : 0);
  const check = { characteristic: 1, ranks: 0, ...seat.skills?.[skill], ...seat.modifiers, difficulty: pot.difficulty, npc_count: pot.npc_count };
  const { value: odds } = useLive(() => api.get("/v1/odds/check", { ...check, difficulty_upgrades: upgrades }), [JSON.stringify(check), upgrades]);
  if (!odds) return "\u00a0";
  return html`<${Pool} dice=${odds.dice} /> passes ${percent(odds.pass)}${cheating && odds.despair > 0 && `, caught ${percent(odds.despair)}`}`;
}

/** @param {{ at: string }} props */
export function SymbolFields({ at }) {
  return html`<div class="row symbols">
    ${Object.entries(SYMBOLS).map(([name, { one }]) => html`<${Whole} name="${at}/result/${name}" label=${capital(one)} />`)}
  </div>`;
}

/**
 * The game master's fields for one seat's real dice.
 * @param {Turn} props
 */
export function EnteredCheck({ pot, seat }) {
  const [usual, ...others] = skillsOf({ pot, seat });
  const options = [["", capital(usual ?? "")], ...others.map((skill) => [skill, capital(skill)])];
  return html`<fieldset class="stack"><legend>${seat.name}</legend>
    <${SeatMark} seat=${seat.seat} />
    <${SymbolFields} at="/seats/#${seat.seat}/check" />
    ${others.length > 0 && html`<${Choice} name="/seats/#${seat.seat}/check/skill" label="Skill" options=${options} />`}
  </fieldset>`;
}

/** What a symbol does to the roller's own wager, in percent. Aimed elsewhere, it does the opposite. */
const EFFECTS = { advantage: -10, triumph: -50, threat: 10, despair: 50 };
const HOLD = "hold";

/** @param {Turn & { hand: Schemas["PotOpenSeat"], symbols: Schemas["Symbol"][], label: string }} props */
export function Aim({ pot, seat, hand, symbols, label }) {
  const { api, gm } = useTable();
  const each = symbols.flatMap((symbol) => Array.from({ length: hand.result?.[symbol] ?? 0 }, (_, i) => ({ symbol, i })));
  if (!hand.result || !each.length) return null;

  /** @param {Schemas["Symbol"]} symbol */
  function options(symbol) {
    const effect = (/** @type {number} */ sign) => `${EFFECTS[symbol] * sign > 0 ? "+" : "−"}${Math.abs(EFFECTS[symbol])}%`;
    const others = (pot.open_round?.seats ?? []).filter((other) => other.seat !== seat.seat);
    return [
      ["usual", "The usual place"],
      [seat.seat, `Own wager ${effect(1)}`],
      ...(pot.mode === "simplified" ? [[0, `The NPCs' pool ${effect(-1)}`]] : []),
      ...others.map((other) => [other.seat, `${pot.seats[other.seat - 1].name}'s wager ${effect(-1)}`]),
      [HOLD, "Keep it for the story"],
    ];
  }

  /** @param {{ aims: string[] }} body */
  function aim({ aims }) {
    const spends = each.map(({ symbol }, n) => ({ symbol, count: aims[n] === HOLD ? 0 : 1, target: /^\d/.test(aims[n]) ? Number(aims[n]) : undefined }));
    return api.post("/v1/pots/{id}/moves", inRound(pot, { seats: [{ seat: seat.seat, spends }] }));
  }

  return html`<${Form} send=${aim}>
    <p class="chips"><strong>${seat.name}</strong><${Faces} faces=${hand.faces} /><${Symbols} result=${hand.result} /></p>
    <div class="row">${each.map(({ symbol, i }) => html`
      <${Choice} key=${symbol + i} name="/aims/#${symbol}${i}" label="Aim the ${SYMBOLS[symbol].one} at" options=${options(symbol)} value=${aimOf(hand, symbol, i)} />`)}
    </div>
    <p class="hint">A winner's symbols usually go on ${pot.mode === "simplified" ? "the NPCs' pool" : "the best loser"}, and anyone else's on their own wager.</p>
    <button class=${gm ? "" : "primary"}>${label}</button>
  <//>`;
}

/**
 * Where a hand's i-th symbol of a kind is aimed so far.
 * @param {Schemas["PotOpenSeat"]} hand
 * @param {Schemas["Symbol"]} symbol
 * @param {number} i
 */
function aimOf(hand, symbol, i) {
  const spends = hand.spends?.filter((spend) => spend.symbol === symbol) ?? [];
  return spends.length ? (spends.flatMap((spend) => Array(spend.count).fill(spend.target ?? "usual"))[i] ?? HOLD) : "usual";
}
