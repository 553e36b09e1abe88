// The cells of a pay table, read as people type them.
import { formatAlternatives } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { AmbiguousInput } from "../../money/money.js";
import { fractionValue, normalizeFraction, numberOf } from "../../money/shares.js";

/**
 * Reads a cell of a pay table, which is so many stakes: "2", "-1/4", "1½", "0,5" or "50%".
 * @param {string} typed
 */
export function readStakes(typed) {
  const [, sign, text] = /** @type {string[]} */ (
    normalizeFraction(typed).match(/^([-−–ー+]?)\s*[x×]?\s*(.*?)\s*[x×]?$/is)
  );
  if (/^1[.,]000$/.test(text))
    throw new AmbiguousInput(t("screen.money.unclear", { readings: formatAlternatives(["1", "1000"]) }), ["1", "1000"]);
  const [, whole = 0, numerator, denominator] = text.match(/^(?:(\d+)\s+)?(\d+)\/(\d+)$/) ?? [];
  const number = denominator
    ? Number(whole) * Number(denominator) + Number(numerator)
    : numberOf(text.replace(/%$/, ""));
  const minus = sign && sign !== "+" && number ? "-" : "";
  const suffix = denominator ? `/${Number(denominator)}` : text.endsWith("%") ? "%" : "";
  const cell = `${minus}${number}${suffix}`;
  if (!(fractionValue(cell) >= -10 && fractionValue(cell) <= 1000)) throw new Error(t("screen.pay.unreadable"));
  if (Number(denominator) > 1e6 || Number(number.toFixed(4)) !== number)
    throw new Error(t("screen.share_field.too_fine", { text }));
  return cell;
}
