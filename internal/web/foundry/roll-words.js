// Puts rolls into words, for the prompts.
import { t } from "./settings.js";

/** @import { Rolled } from "./rolls.js" */

/**
 * Lists the counts that are not 0, each with its message.
 * @param {Record<string, number | undefined>} counts
 * @param {string} prefix
 */
export const listCounts = (counts, prefix) =>
  Object.entries(counts)
    .filter(([, count]) => count)
    .map(([name, count]) => `${count} × ${t(`${prefix}.${name}`)}`)
    .join(", ");

/** @param {Rolled} rolled */
export function describe({ roll, total, result }) {
  if (result) return listCounts(result, "symbol") || "0";
  return total === undefined ? String(roll) : t("turn.total", { total: String(total), roll: String(roll) });
}
