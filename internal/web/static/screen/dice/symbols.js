// Narrative dice's pools, faces and symbols, drawn so that they can be read without colour too.
import { formatList } from "../language/format.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */

export const MARKS = { success: "✓", advantage: "▲", triumph: "★", failure: "✕", threat: "▼", despair: "⊗" };

export const SYMBOLS = /** @type {(keyof Schemas["Result"])[]} */ (Object.keys(MARKS));

/** The dice, in the order in which a pool is laid out. */
const DICE = /** @type {const} */ (["proficiency", "ability", "boost", "challenge", "difficulty", "setback"]);

/** @param {{ dice: Schemas["Dice"] }} props */
export function Pool({ dice }) {
  const kinds = DICE.filter((die) => dice[die]);
  const label = kinds.map((die) => `${dice[die]} × ${t(`screen.die.${die}`)}`).join(", ");
  return html`<span class="dice" role="img" aria-label=${label} title=${label}>
    ${kinds.flatMap((die) => Array.from({ length: dice[die] }, () => html`<i class="die ${die}"></i>`))}
  </span>`;
}

/** @param {{ faces?: Schemas["Face"][] }} props */
function Faces({ faces }) {
  return (
    faces &&
    html`
      <span key=${faces.map(({ face }) => face).join()} class="dice rolled">
        ${faces.map(({ die, symbols: counts }) => {
          // The die itself shows a Triumph or a Despair alone, without the symbol that it brings.
          const drawn = SYMBOLS.filter(
            (name) => !(name === "success" && counts?.triumph) && !(name === "failure" && counts?.despair),
          );
          const symbols = drawn.flatMap((name) => Array.from({ length: counts?.[name] ?? 0 }, () => name));
          const label = t("screen.dice.face", {
            die: t(`screen.die.${die}`),
            symbols: formatList(symbols.map((name) => t(`screen.symbol.${name}`))) || t("screen.dice.blank"),
          });
          return html`
            <i class="die ${die}" role="img" aria-label=${label} title=${label}>
              ${symbols.map((name) => MARKS[name]).join("")}
            </i>
          `;
        })}
      </span>
    `
  );
}

/**
 * The faces of a check's dice, for those who may see them, and the symbols that are left after cancelling.
 * @param {{ roll: { faces?: Schemas["Face"][], result: Schemas["Result"] } }} props
 */
export function Symbols({ roll: { faces, result } }) {
  const left = SYMBOLS.filter((name) => result[name]);
  // Where there is no room for the words, the style sheet shows the mark and the count alone.
  const chips = left.map(
    (name) => html`
      <span class="chip ${name}" data-mark=${MARKS[name]} data-count=${result[name]} title=${countOf(name, result[name])}>
        <span>${countOf(name, result[name])}</span>
      </span>
    `,
  );
  return html`
    <${Faces} faces=${faces} />
    <p key=${JSON.stringify(result)} class="symbols">
      ${left.length > 0 ? chips : html`<span class="chip">${t("screen.dice.nothing")}</span>`}
    </p>
  `;
}

/**
 * @param {string} symbol
 * @param {number} n
 */
export const countOf = (symbol, n) =>
  t(symbol === "failure" ? "screen.dice.failures" : `symbols.${symbol}`, { count: n });
