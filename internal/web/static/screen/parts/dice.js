// Rolls, pools and symbols, drawn so that they read without colour too.
import { html } from "../lib/ui.js";
import { capital, count } from "../lib/words.js";

/** @import { Schemas } from "../../croupier.js" */

/** Each symbol's letter in FACES, its mark, and its name for one and for many. */
export const SYMBOLS = {
  success: { letter: "s", mark: "✓", one: "success", many: "successes" },
  advantage: { letter: "a", mark: "▲", one: "advantage", many: "advantages" },
  triumph: { letter: "T", mark: "★", one: "Triumph", many: "Triumphs" },
  failure: { letter: "f", mark: "✕", one: "failure", many: "failures" },
  threat: { letter: "t", mark: "▼", one: "threat", many: "threats" },
  despair: { letter: "D", mark: "⊗", one: "Despair", many: "Despairs" },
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
  return roll && html`<span class="chip ${roll.level}">${skill} ${roll.roll && html`<b>${roll.roll}</b> `}${roll.level}</span>`;
}

/** @param {{ dice: Schemas["Dice"] }} props */
export function Pool({ dice }) {
  const kinds = /** @type {(keyof Schemas["Dice"])[]} */ (Object.keys(FACES)).filter((die) => dice[die]);
  const label = kinds.map((die) => `${dice[die]} ${die}`).join(", ");
  return html`<span class="dice" role="img" aria-label=${label} title=${label}>
    ${kinds.flatMap((die) => Array.from({ length: dice[die] }, () => html`<i class="die ${die}"></i>`))}
  </span>`;
}

/** @param {{ faces?: Schemas["Face"][] }} props */
export function Faces({ faces }) {
  return faces && html`<span class="dice rolled">${faces.map(({ die, face }) => {
    const symbols = [...FACES[die].split(",")[face - 1]].flatMap((letter) => Object.values(SYMBOLS).filter((s) => s.letter === letter));
    const label = `${capital(die)}: ${symbols.map(({ one }) => one).join(", ") || "blank"}`;
    return html`<i class="die ${die}" role="img" aria-label=${label} title=${label}>${symbols.map(({ mark }) => mark).join("")}</i>`;
  })}</span>`;
}

/** @param {{ result: Schemas["Result"] }} props */
export function Symbols({ result }) {
  const shown = /** @type {(keyof Schemas["Result"])[]} */ (Object.keys(SYMBOLS)).filter((name) => result[name]);
  if (!shown.length) return html`<span class="chip">nothing left</span>`;
  return shown.map((name) => html`<span class="chip ${name}"><span aria-hidden="true">${SYMBOLS[name].mark} </span>${countOf(name, result[name])}</span>`);
}

/**
 * @param {keyof Schemas["Result"]} symbol
 * @param {number} n
 */
export const countOf = (symbol, n) => count(n, SYMBOLS[symbol].one, SYMBOLS[symbol].many);
