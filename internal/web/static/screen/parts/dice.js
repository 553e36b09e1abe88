// Rolls, pools and symbols, drawn so that they read without colour too.
import { useContext } from "preact/hooks";
import { RulesetContext } from "../lib/fields.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { levelName, listed, skillName } from "../lib/words.js";

/** @import { Schemas } from "../../croupier.js" */

/** Each symbol's letter in FACES, and its mark. */
export const SYMBOLS = {
  success: { letter: "s", mark: "✓" },
  advantage: { letter: "a", mark: "▲" },
  triumph: { letter: "T", mark: "★" },
  failure: { letter: "f", mark: "✕" },
  threat: { letter: "t", mark: "▼" },
  despair: { letter: "D", mark: "⊗" },
};

/** What is on each face, from face 1. */
const FACES = {
  proficiency: ",s,s,ss,ss,a,sa,sa,sa,aa,aa,T",
  ability: ",s,s,ss,a,a,sa,aa",
  boost: ",,s,sa,aa,a",
  challenge: ",f,f,ff,ff,t,t,ft,ft,tt,tt,D",
  difficulty: ",f,ff,t,t,t,tt,ft",
  setback: ",,f,f,t,t",
};

/**
 * A d100 roll's level, with its number for those who may see it.
 * @param {{ skill: string, roll?: Schemas["Roll"] }} props
 */
export function Rolled({ skill, roll }) {
  const ruleset = useContext(RulesetContext);
  return roll && html`<span class="chip ${roll.level}">${skillName(skill)} ${roll.roll && html`<b>${roll.roll}</b> `}${levelName(roll.level, ruleset)}</span>`;
}

/** @param {{ dice: Schemas["Dice"] }} props */
export function Pool({ dice }) {
  const kinds = /** @type {(keyof Schemas["Dice"])[]} */ (Object.keys(FACES)).filter((die) => dice[die]);
  const label = kinds.map((die) => `${dice[die]} × ${t(`screen.die.${die}`)}`).join(", ");
  return html`<span class="dice" role="img" aria-label=${label} title=${label}>
    ${kinds.flatMap((die) => Array.from({ length: dice[die] }, () => html`<i class="die ${die}"></i>`))}
  </span>`;
}

/** @param {{ faces?: Schemas["Face"][] }} props */
export function Faces({ faces }) {
  return faces && html`<span class="dice rolled">${faces.map(({ die, face }) => {
    const symbols = [...FACES[die].split(",")[face - 1]].flatMap((letter) => Object.entries(SYMBOLS).filter(([, s]) => s.letter === letter));
    const label = t("screen.dice.face", { die: t(`screen.die.${die}`), symbols: listed(symbols.map(([name]) => t(`screen.symbol.${name}`))) || t("screen.dice.blank") });
    return html`<i class="die ${die}" role="img" aria-label=${label} title=${label}>${symbols.map(([, { mark }]) => mark).join("")}</i>`;
  })}</span>`;
}

/** @param {{ result: Schemas["Result"] }} props */
export function Symbols({ result }) {
  const shown = /** @type {(keyof Schemas["Result"])[]} */ (Object.keys(SYMBOLS)).filter((name) => result[name]);
  if (!shown.length) return html`<span class="chip">${t("screen.dice.nothing")}</span>`;
  return shown.map((name) => html`<span class="chip ${name}"><span aria-hidden="true">${SYMBOLS[name].mark} </span>${countOf(name, result[name])}</span>`);
}

/**
 * @param {string} symbol
 * @param {number} n
 */
export const countOf = (symbol, n) => t(symbol === "failure" ? "screen.dice.failures" : `symbols.${symbol}`, { count: n });
