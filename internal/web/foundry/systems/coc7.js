// Call of Cthulhu 7th Edition.
import { readCash } from "../cash.js";
import { t } from "../settings.js";
import { fieldWallet } from "../wallets.js";
import { chosenSkill, NAMES, skillItem } from "./skills.js";

/** @import { Money } from "../wallets.js" */

/** The system's formats that count in coins. @type {Record<string, Record<string, number>>} */
const COINS = {
  lsd: { "£{n}": 240, "{n}s": 12, "{n}d": 1 },
  roman: { "{n} aur.": 400, "{n} den.": 16, "{n} quin.": 8, "{n} sest.": 4, "{n} as.": 1 },
};

/** @param {any} actor */
const gamblingItem = (actor) =>
  skillItem(actor, [chosenSkill()]) ??
  actor.getFirstItemByCoCID("i.skill.gambling") ??
  skillItem(actor, NAMES.gambling);

/** The money of the world's first investigator. */
function currency() {
  const investigators = game.actors.filter((/** @type {any} */ actor) => actor.system.monetary);
  const first = /** @type {any} */ (investigators.find((actor) => actor.hasPlayerOwner) ?? investigators[0]);
  const { format = "", symbol = "" } = first?.system.monetary ?? {};
  if (COINS[format]) {
    const denominations = Object.entries(COINS[format]).map(([format, value]) => ({ format, value }));
    return { name: format === "lsd" ? t("money.pence") : "asses", denominations };
  }
  const sign = symbol.trim().slice(0, 8) || "$";
  return { name: sign === "$" ? t("money.dollars") : sign, symbol: sign, decimals: 2 };
}

/**
 * Reads the cash that the system works out from Credit Rating. It writes that in the browser's language, digits and all.
 * @param {string} figure
 * @param {{ format: string, symbol: string }} monetary
 * @param {Money} money
 */
function readFigure(figure, { format, symbol }, money) {
  if (COINS[format]) return readCash(figure, money);
  const digits = Array.from({ length: 10 }, (_, digit) => digit.toLocaleString());
  const point = (0.5).toLocaleString()[1];
  const plain = [...figure.replace(symbol, "")].map((c) =>
    c === point ? "." : digits.includes(c) ? digits.indexOf(c) : "",
  );
  return money.currency.denominations ? undefined : readCash(Number(plain.join("")), money);
}

/** @type {import("./index.js").System} */
export default {
  campaign: () => ({ ruleset: "coc7", currency: currency() }),
  skills(actor) {
    const luck = actor.system.attribs?.lck?.value;
    // An NPC's 0 means that it has no Luck score. An investigator can spend down to 0.
    return { luck: actor.type === "character" ? luck : luck || undefined, gambling: gamblingItem(actor)?.system.value };
  },
  untrainedGambling: () => 10,
  // Unless credit is kept by hand, the sheet shows a figure from Credit Rating, and never this field.
  wallet: (actor, money) =>
    actor.system.flags?.manualCredit ? fieldWallet(actor, "system.monetary.cash", money) : undefined,
  startingCash({ system }, money) {
    if (!system.monetary) return undefined;
    const figure = system.formattedMonetaryValue("cash");
    const cash = readFigure(figure, system.monetary, money);
    const spent = readCash(system.monetary.spent, money);
    if (cash === undefined) return { text: figure };
    return { amount: spent === undefined ? undefined : cash - spent, text: `${figure} − ${system.monetary.spent}` };
  },

  dice: "d100",
  showsExtraDice: true,
  awaitsRoll: (message) => Boolean(message.flags.CoC7?.load?.isStandby),
  speakerOf: (message) => message.flags.CoC7?.load?.actorUuid?.split(".").at(-1),
  async readRoll(message, actor, skill) {
    if (!message.flags.CoC7?.load) return undefined;
    if (message.flags.CoC7.load.as !== "CoC7Check") return null;
    const [check] = await /** @type {any} */ (game).CoC7.messageResults(message);
    const wanted =
      skill === "luck"
        ? check.type === "attribute" && check.key === "lck"
        : check.key?.endsWith(`.${gamblingItem(actor)?.id}`);
    return wanted && check.isRolled ? { roll: check.total, bonusDice: check.poolModifier } : null;
  },
};
