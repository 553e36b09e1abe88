// Aiming a check's symbols at wagers.
import { ControlledSelect } from "../../dice/fields.js";
import { countOf } from "../../dice/symbols.js";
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
      throw new Error(
        t("screen.table.aims_unfit", { name, symbols: countOf(symbol, chosen.length), left: left[symbol] }),
      );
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
  const usual = usualTargetOf(pot, hand);

  /** @param {Schemas["Symbol"]} symbol */
  function lists(symbol) {
    const worth = formatPercent((pot.symbol_values?.[symbol] ?? 0) / 100);
    const [own, theirs] = FAVOURABLE.includes(symbol) ? [`−${worth}`, `+${worth}`] : [`+${worth}`, `−${worth}`];
    const choices = new Map([[String(hand.seat), t("screen.aim.own", { effect: own })]]);
    if (pot.mode === "simplified") choices.set("0", t("screen.aim.npcs", { effect: theirs }));
    for (const { seat } of others) {
      choices.set(String(seat), t("screen.aim.other", { name: pot.seats[seat - 1].name, effect: theirs }));
    }
    choices.set(KEEP, t("screen.aim.keep"));
    const undecided = pot.mode === "simplified" ? "screen.table.usual_npcs" : "screen.table.usual_loser";
    const usualLabel = usual ? t("screen.table.usual", { aim: choices.get(usual) }) : t(undecided);
    /** The default's own target is listed again only for a symbol that was aimed there by name. @param {string} target */
    const optionsFor = (target) => [
      [USUAL, usualLabel],
      ...[...choices].filter(([to]) => to !== usual || to === target),
    ];
    /** @type {(i: number, target: string) => void} */
    const aim = (i, target) =>
      draft.set(aimKey(hand, symbol), textOf(targetsOf(draft, hand, symbol).map((old, j) => (j === i ? target : old))));
    return targetsOf(draft, hand, symbol).map(
      (target, i) => html`
        <${ControlledSelect}
          key=${symbol + i}
          label=${t(`screen.aim_at.${symbol}`)}
          options=${optionsFor(target)}
          value=${target}
          set=${(/** @type {string} */ to) => aim(i, to)}
        />
      `,
    );
  }
  return html`<div class="row aims">${symbols.flatMap(lists)}</div>`;
}

/**
 * Orders checks as the rules do, best first: by net successes, then Triumphs, then net advantages.
 * @param {Hand} a
 * @param {Hand} b
 */
function compareChecks(a, b) {
  /** @param {Hand} hand */
  const keysOf = ({ result }) =>
    result ? [result.success - result.failure, result.triumph, result.advantage - result.threat] : [];
  const [first, second] = [keysOf(a), keysOf(b)];
  return first.map((key, i) => second[i] - key).find(Boolean) ?? 0;
}

/**
 * Where a hand's symbols go if nobody aims them. It is undefined while that depends on dice that are not in.
 * This only labels the list: the server decides, by the same rule.
 * @param {Schemas["Pot"]} pot
 * @param {Hand} hand
 */
function usualTargetOf({ open_round, mode, ties }, hand) {
  const hands = open_round?.seats ?? [];
  const ranked = hands.filter(({ result }) => result).sort(compareChecks);
  const losers = ranked.filter((other) => compareChecks(ranked[0], other) < 0);
  if (!hand.result?.success || losers.includes(hand)) return String(hand.seat);
  if (ranked.length < hands.length) return undefined;
  if (ties === "carry" && ranked.length - losers.length > 1) return String(hand.seat);
  if (mode === "simplified") return "0";
  return losers.length > 0 ? String(losers[0].seat) : KEEP;
}

/**
 * Says where a seat's symbols went in a finished round, in one phrase for each symbol and target.
 * @param {Schemas["Pot"]} pot
 * @param {Schemas["PotRoundSeat"]} hand
 */
export function describeSpends(pot, { seat, spends, unspent }) {
  const kept = Object.entries(unspent).map(([symbol, n]) => t("screen.spend.kept", { symbols: countOf(symbol, n) }));
  const distinct = new Map(spends.map((spend) => [`${spend.symbol} ${spend.target}`, spend]));
  const aimed = [...distinct.values()].map(({ symbol, target }) => {
    const alike = spends.filter((spend) => spend.symbol === symbol && spend.target === target);
    const count = alike.reduce((sum, spend) => sum + spend.count, 0);
    const name = pot.seats[target - 1]?.name;
    const key = target === seat ? "screen.spend.own" : name ? "screen.spend.other" : "screen.spend.npcs";
    return t(key, { symbols: countOf(symbol, count), name });
  });
  return [...kept, ...aimed];
}
