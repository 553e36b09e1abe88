// Making a seat's check in a pot, with the server's dice or real ones.
import { Choice, SeatMark, Tick, Whole } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Fold, html } from "../lib/ui.js";
import { percent, POT_SKILLS, skillName } from "../lib/words.js";
import { Pool, SYMBOLS, Symbols } from "./dice.js";
import { inRound } from "./game.js";

/** @import { Schemas } from "../../croupier.js" */
/** @typedef {{ pot: Schemas["Pot"], seat: Schemas["PotSeat"] }} Turn */

/**
 * The skills that a seat can use, its usual one first.
 * @param {Turn} turn
 */
function skillsOf({ pot, seat }) {
  const usable = POT_SKILLS.filter((skill) => pot.allowed_skills.includes(skill) && seat.skills?.[skill]);
  return usable.sort((a, b) => Number(b === seat.skill) - Number(a === seat.skill));
}

/** @param {Turn} props */
export function Check({ pot, seat }) {
  const { api, me } = useTable();
  /** @param {Schemas["CheckInput"] & { entered?: string }} form Real dice that all came up blank leave the form with no `result`. */
  function roll({ entered, ...check }) {
    return api.post("/v1/pots/{id}/moves", inRound(pot, { seats: [{ seat: seat.seat, check: entered ? { result: {}, ...check } : check }] }));
  }
  return html`<${Form} send=${roll} once>
    <fieldset class="stack"><legend>${t("screen.check.plays_with", { name: seat.name })}</legend>
      ${skillsOf({ pot, seat }).map((skill, i) => html`
        <${Tick} key=${skill} type="radio" name="/skill" value=${skill} on=${i === 0} label=${skillName(skill)}
          hint=${html`<${Chances} pot=${pot} seat=${seat} skill=${skill} />`} />`)}
    </fieldset>
    <button class=${me.role === "gm" ? "" : "primary"}>${t("screen.check.roll", { name: seat.name })}</button>
    ${me.role === "player" && me.enters_rolls && html`<${Fold} title=${t("screen.check.real")}>
      <p class="hint">${t("screen.check.counting")}</p>
      <${SymbolFields} at="" />
      <button name="/entered" value="true">${t("screen.check.hand_in")}</button>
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
  const chances = { pass: percent(odds.pass), caught: percent(odds.despair) };
  return html`<${Pool} dice=${odds.dice} /> ${t(cheating && odds.despair > 0 ? "screen.check.passes_caught" : "screen.check.passes", chances)}`;
}

/** @param {{ at: string }} props */
function SymbolFields({ at }) {
  return html`<div class="row symbols">
    ${Object.keys(SYMBOLS).map((name) => html`<${Whole} name="${at}/result/${name}" label=${t(`screen.symbol.${name}`)} />`)}
  </div>`;
}

/**
 * The game master's fields for one seat's real dice.
 * @param {Turn} props
 */
export function EnteredCheck({ pot, seat }) {
  const hand = pot.open_round?.seats.find((s) => s.seat === seat.seat);
  const skills = skillsOf({ pot, seat });
  // With no skill named, a check keeps that of the one it replaces.
  const usual = hand?.skill ?? skills[0];
  const options = [["", skillName(usual)], ...skills.filter((skill) => skill !== usual).map((skill) => [skill, skillName(skill)])];
  return html`<fieldset class="stack"><legend>${seat.name}</legend>
    <p class="chips hint">${hand?.result ? html`${t("screen.check.rolled")} <${Symbols} result=${hand.result} />` : html`<${Chances} pot=${pot} seat=${seat} skill=${usual} />`}</p>
    <${SeatMark} seat=${seat.seat} />
    <${SymbolFields} at="/seats/#${seat.seat}/check" />
    ${options.length > 1 && html`<${Choice} key=${usual} name="/seats/#${seat.seat}/check/skill" label=${t("screen.check.skill")} options=${options} />`}
  </fieldset>`;
}
