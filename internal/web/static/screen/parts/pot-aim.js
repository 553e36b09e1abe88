// Aiming a check's symbols at wagers.
import { Choice, SeatMark } from "../lib/fields.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { percent } from "../lib/words.js";
import { Faces, Symbols } from "./dice.js";

/** @import { Schemas } from "../../croupier.js" */
/** @typedef {Schemas["PotInput"] & { aims?: string[] }} Row */

/** What a symbol does to the roller's own wager, in percent. Aimed elsewhere, it does the opposite. */
const EFFECTS = { advantage: -10, triumph: -50, threat: 10, despair: 50 };
const USUAL = "usual";
const HOLD = "hold";

/**
 * A list of targets for each of a hand's symbols. `withSpends` reads them back.
 * @param {{ pot: Schemas["Pot"], hand: Schemas["PotOpenSeat"], symbols: Schemas["Symbol"][] }} props
 */
export function Aims({ pot, hand, symbols }) {
  const { seat, result } = hand;
  if (!result) return null;

  /** @param {Schemas["Symbol"]} symbol */
  function options(symbol) {
    const effect = (/** @type {number} */ sign) => `${EFFECTS[symbol] * sign > 0 ? "+" : "−"}${percent(Math.abs(EFFECTS[symbol]) / 100)}`;
    const others = (pot.open_round?.seats ?? []).filter((other) => other.seat !== seat);
    return [
      [USUAL, t("screen.aim.usual")],
      [seat, t("screen.aim.own", { effect: effect(1) })],
      ...(pot.mode === "simplified" ? [[0, t("screen.aim.npcs", { effect: effect(-1) })]] : []),
      ...others.map((other) => [other.seat, t("screen.aim.other", { name: pot.seats[other.seat - 1].name, effect: effect(-1) })]),
      [HOLD, t("screen.aim.keep")],
    ].map(([target, text]) => [`${symbol} ${target}`, text]);
  }

  return html`<div class="stack" role="group" aria-label=${pot.seats[seat - 1].name}>
    <p class="chips"><strong>${pot.seats[seat - 1].name}</strong><${Faces} faces=${hand.faces} /><${Symbols} result=${result} /></p>
    <${SeatMark} seat=${seat} />
    <div key=${JSON.stringify([pot.rounds_played, result])} class="row">
      ${symbols.flatMap((symbol) => Array.from({ length: result[symbol] }, (_, i) => html`
        <${Choice} key=${symbol + i} name="/seats/#${seat}/aims/#${symbol}${i}" label=${t(`screen.aim_at.${symbol}`)}
          options=${options(symbol)} value="${symbol} ${aimOf(hand, symbol, i)}" />`))}
    </div>
  </div>`;
}

/** @param {{ pot: Schemas["Pot"] }} props */
export function UsualAims({ pot }) {
  return html`<p class="hint">${t(pot.mode === "simplified" ? "screen.aim.usually_npcs" : "screen.aim.usually_loser")}</p>`;
}

/**
 * Where a hand's i-th symbol of a kind is aimed so far.
 * @param {Schemas["PotOpenSeat"]} hand
 * @param {Schemas["Symbol"]} symbol
 * @param {number} i
 */
function aimOf(hand, symbol, i) {
  const spends = hand.spends?.filter((spend) => spend.symbol === symbol) ?? [];
  return spends.length ? (spends.flatMap((spend) => Array(spend.count).fill(spend.target ?? USUAL))[i] ?? HOLD) : USUAL;
}

/**
 * Turns a row's aims into spends, unless the row also replaces the check that they were for.
 * @param {Row} row
 * @returns {Schemas["PotInput"]}
 */
export function withSpends({ aims, ...input }) {
  if (!aims || input.check) return input;
  const spends = aims.map((aim) => {
    const [symbol, target] = /** @type {[Schemas["Symbol"], string]} */ (aim.split(" "));
    return { symbol, count: target === HOLD ? 0 : 1, target: target === HOLD || target === USUAL ? undefined : Number(target) };
  });
  return { ...input, spends };
}
