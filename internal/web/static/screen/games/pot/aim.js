// Aiming a check's symbols at wagers.
import { ControlledSelect } from "../../dice/fields.js";
import { countOf } from "../../dice/narrative.js";
import { formatPercent } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { html } from "../../ui/components.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Draft, Entries } from "../../rounds/draft.js" */

/** @typedef {Schemas["PotOpenSeat"]} Hand */

/** A player's to aim. @type {Schemas["Symbol"][]} */
export const FAVOURABLE = ["advantage", "triumph"];
/** @type {Schemas["Symbol"][]} */
export const AIMED = [...FAVOURABLE, "threat", "despair"];

/** What each is usually worth, in percent of a wager. @type {Record<string, number>} */
export const DEFAULT_SYMBOL_VALUES = { advantage: 10, triumph: 50, threat: 10, despair: 50 };

const USUAL = "usual";
const KEEP = "keep";

/**
 * Aims belong to one result, and are gone with it.
 * @param {Hand} hand
 * @param {Schemas["Symbol"]} symbol
 */
export const aimKey = ({ seat, result }, symbol) => `${seat}/${symbol}/${JSON.stringify(result)}`;

/** @param {(string | number)[]} targets */
const textOf = (targets) => (targets.every((target) => target === USUAL) ? "" : targets.join());

/**
 * @param {Draft} draft
 * @param {Hand} hand
 * @param {Schemas["Symbol"]} symbol
 */
function targetsOf(draft, hand, symbol) {
  const targets = draft.get(aimKey(hand, symbol)).split(",");
  return Array.from({ length: hand.result?.[symbol] ?? 0 }, (_, i) => targets[i] || USUAL);
}

/**
 * The aims that a hand of the open round has so far.
 * @param {Hand} hand
 * @returns {Entries}
 */
export function aimEntries(hand) {
  return Object.fromEntries(
    AIMED.flatMap((symbol) => {
      const spends = hand.spends?.filter((spend) => spend.symbol === symbol) ?? [];
      const aimed = spends.flatMap((spend) => Array(spend.count).fill(spend.target ?? USUAL));
      const targets = Array.from({ length: hand.result?.[symbol] ?? 0 }, (_, i) => aimed[i] ?? KEEP);
      return spends.length ? [[aimKey(hand, symbol), { text: textOf(targets) }]] : [];
    }),
  );
}

/**
 * @param {Schemas["Symbol"]} symbol
 * @param {string} target
 * @returns {Schemas["Spend"]}
 */
function spendOf(symbol, target) {
  return {
    symbol,
    count: target === KEEP ? 0 : 1,
    target: target === KEEP || target === USUAL ? undefined : Number(target),
  };
}

/**
 * @param {Draft} draft
 * @param {Hand} hand
 * @param {Schemas["Symbol"][]} symbols
 * @returns {Schemas["Spend"][]}
 */
export function readSpends(draft, hand, symbols) {
  return symbols.flatMap((symbol) => targetsOf(draft, hand, symbol).map((target) => spendOf(symbol, target)));
}

/**
 * All of a hand's aims, fitted to the corrected dice that replace its own. The server would keep the old aims as they are,
 * which leaves a new symbol unspent, and fails if even a symbol that was going to the usual place is gone.
 * It throws if too few symbols are left, since only the table can say which aim to give up.
 * @param {Draft} draft
 * @param {Hand} hand
 * @param {Schemas["ResultInput"]} mended As it was counted, before cancelling.
 * @param {string} name The seat's.
 * @returns {Schemas["Spend"][]}
 */
export function keptSpends(draft, hand, { advantage = 0, threat = 0, triumph = 0, despair = 0 }, name) {
  const left = {
    advantage: Math.max(0, advantage - threat),
    threat: Math.max(0, threat - advantage),
    triumph,
    despair,
  };
  return AIMED.flatMap((symbol) => {
    const chosen = targetsOf(draft, hand, symbol).filter((target) => target !== USUAL);
    if (chosen.length > left[symbol]) {
      throw new Error(t("screen.aim.unfit", { name, symbols: countOf(symbol, chosen.length), left: left[symbol] }));
    }
    if (chosen.length === 0 && !hand.spends?.some((spend) => spend.symbol === symbol)) return [];
    // An empty list would also drop the old aims, but it would accept the usual ones for a player who has yet to choose.
    if (left[symbol] === 0) return spendOf(symbol, KEEP);
    return Array.from({ length: left[symbol] }, (_, i) => spendOf(symbol, chosen[i] ?? USUAL));
  });
}

/**
 * A list of targets for each of a hand's symbols.
 * @param {{ pot: Schemas["Pot"], draft: Draft, hand: Hand, symbols: Schemas["Symbol"][] }} props
 */
export function Aims({ pot, draft, hand, symbols }) {
  const others = (pot.open_round?.seats ?? []).filter((other) => other.seat !== hand.seat);

  /** @param {Schemas["Symbol"]} symbol */
  function lists(symbol) {
    const worth = formatPercent((pot.symbol_values?.[symbol] ?? 0) / 100);
    const [own, theirs] = FAVOURABLE.includes(symbol) ? [`−${worth}`, `+${worth}`] : [`+${worth}`, `−${worth}`];
    const options = [
      [USUAL, t("screen.aim.usual")],
      [hand.seat, t("screen.aim.own", { effect: own })],
      ...(pot.mode === "simplified" ? [[0, t("screen.aim.npcs", { effect: theirs })]] : []),
      ...others.map((other) => [
        other.seat,
        t("screen.aim.other", { name: pot.seats[other.seat - 1].name, effect: theirs }),
      ]),
      [KEEP, t("screen.aim.keep")],
    ];
    /** @type {(i: number, target: string) => void} */
    const aim = (i, target) =>
      draft.set(aimKey(hand, symbol), textOf(targetsOf(draft, hand, symbol).map((old, j) => (j === i ? target : old))));
    return targetsOf(draft, hand, symbol).map(
      (target, i) => html`
        <${ControlledSelect}
          key=${symbol + i}
          label=${t(`screen.aim_at.${symbol}`)}
          options=${options}
          value=${target}
          set=${(/** @type {string} */ to) => aim(i, to)}
        />
      `,
    );
  }
  return html`<div class="row aims">${symbols.flatMap(lists)}</div>`;
}

/** @param {{ pot: Schemas["Pot"] }} props */
export function DefaultAimHint({ pot }) {
  return html`<p class="hint">${t(pot.mode === "simplified" ? "screen.aim.usually_npcs" : "screen.aim.usually_loser")}</p>`;
}
