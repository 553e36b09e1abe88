// The modifiers that the game master chooses for one roll, in place of its seat's. They are kept in the round's draft.
import { html } from "../ui/components.js";
import { ControlledSelect } from "./fields.js";
import { modifierOptions } from "./modifiers.js";
import { diceOf } from "./rolls.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Draft, Entries } from "../rounds/draft.js" */
/** @import { RuledGame } from "./rolls.js" */

/** @typedef {{ game: RuledGame, seat: Schemas["Seat"], skill: string, at: string }} OneRoll `at` is its key in the draft. */

/** @param {RuledGame} game */
const fieldsOf = (game) => Object.keys(diceOf(game).modifiers.steps);

/** @param {Pick<OneRoll, "game" | "at">} roll */
export const modifierKeys = ({ game, at }) => fieldsOf(game).map((field) => `${at}/${field}`);

/**
 * The modifiers that replaced the seat's on a roll. They come back with the roll if it is undone.
 * @param {OneRoll} roll
 * @param {Schemas["Roll"]} [made]
 * @returns {Entries}
 */
export function modifierEntries({ game, seat, skill, at }, made) {
  if (!made) return {};
  const { read, standing } = diceOf(game).modifiers;
  const entries = fieldsOf(game).map((field) => {
    const n = read(made)[field] ?? 0;
    return [`${at}/${field}`, { text: n === (standing(seat, skill)[field] ?? 0) ? "" : String(n) }];
  });
  return Object.fromEntries(entries);
}

/**
 * What has been chosen for a roll, if anything, as a part of its input.
 * @param {OneRoll} roll
 * @param {Draft} draft
 */
export function readModifier({ game, seat, skill, at }, draft) {
  const { input, standing } = diceOf(game).modifiers;
  const chosen = fieldsOf(game).filter((field) => draft.get(`${at}/${field}`));
  if (chosen.length === 0) return undefined;
  const values = Object.fromEntries(chosen.map((field) => [field, Number(draft.get(`${at}/${field}`))]));
  return input(values, standing(seat, skill));
}

/**
 * The lists for one roll. Each starts at the seat's own modifier.
 * @param {OneRoll & { draft: Draft, label: string }} props
 */
export function ModifierFields({ game, seat, skill, at, draft, label }) {
  const scheme = diceOf(game).modifiers;
  const lists = fieldsOf(game).map((field) => {
    const key = `${at}/${field}`;
    const standing = scheme.standing(seat, skill)[field] ?? 0;
    return html`
      <${ControlledSelect}
        label=${scheme.label(field, label)}
        options=${modifierOptions(scheme, field, standing, Number(draft.get(key)))}
        value=${draft.get(key) || String(standing)}
        set=${(/** @type {string} */ n) => draft.set(key, Number(n) === standing ? "" : n)}
      />
    `;
  });
  return html`<div class="row modifiers">${lists}</div>`;
}
