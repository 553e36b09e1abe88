// Refusals, in the screen's language and money. The API's own detail is in English and
// names its fields, so the words come from the problem's code, its pointer and its bounds.
import { Problem } from "../../croupier.js";
import { joinSentences } from "./format.js";
import { language, t } from "./i18n.js";

/** @import { Money } from "../money/money.js" */

/** The fields whose bounds are not plain numbers, by what the bounds measure. */
const MEASURES = {
  money: ["amount", "balance", "credit_limit", "max_stake", "stake"],
  text: [
    "code",
    "format",
    "gm_notes",
    "items",
    "label",
    "name",
    "name_one",
    "notes",
    "reason",
    "symbol",
    "url",
    "words",
  ],
  list: ["amounts", "character_ids", "denominations", "items", "seats", "shares", "spends"],
};

/** @param {string[]} fields Those that a kind of game has of its own. */
export function declareMoneyFields(fields) {
  MEASURES.money.push(...fields);
}

/**
 * What the bounds of a field measure. A list's own bounds are its length, and those of its items may be money or text.
 * @param {string} pointer
 */
function measureOf(pointer) {
  const [, field = "", index] = pointer.match(/\/([a-z_]+)(\/\d+)?$/) ?? [];
  if (!index && MEASURES.list.includes(field)) return "list";
  if (MEASURES.money.includes(field)) return "money";
  return MEASURES.text.includes(field) ? "text" : "number";
}

/**
 * What to say of any error. A message for the code and the field is preferred to one for the code alone.
 * @param {unknown} error
 * @param {{ money?: Money }} [table] There is none until someone has signed in.
 */
export function problemText(error, table) {
  if (!(error instanceof Problem)) return error instanceof Error ? error.message : String(error);
  if (error.code === "unreachable") return t("screen.unreachable");
  const importKey = `screen.import_cause.${error.importCause}`;
  if (importKey in language.catalogue) return t(importKey, { line: error.line });
  const { pointer = "", minimum, maximum } = error.errors[0] ?? {};
  const measure = measureOf(pointer);
  const [least, most] = [minimum, maximum].map((n) =>
    n !== undefined && measure === "money" ? (table?.money?.format(n) ?? n) : n,
  );

  if (most !== undefined && error.code === "stake_over_limit") return t("screen.bounds.stake", { most });
  // The only way for a form to break the bounds of the allowed skills is to tick none.
  if (least !== undefined && pointer !== "/allowed_skills") {
    return t(most === undefined ? "screen.bounds.number_least" : `screen.bounds.${measure}`, { least, most });
  }
  const general = `screen.problem.${error.code}`;
  const key = [`${general}.${pointer.split("/").pop()}`, general].find((key) => key in language.catalogue);
  return joinSentences([...describeShortfalls(error, table?.money), t(key ?? "screen.problem.internal")]);
}

/**
 * Sentences that say who is short of money and, if the viewer may know, by how much and why.
 * @param {Problem} problem
 * @param {Money} [money]
 */
export function describeShortfalls({ shortfalls }, money) {
  return shortfalls.flatMap(({ name, amount, credit_limit = 0, reserved }) => {
    if (!amount || !money) return t("screen.short.unknown", { name });
    const args = { name, amount: money.format(amount), limit: money.format(credit_limit) };
    const short = t(credit_limit ? "screen.short.credit" : "screen.short.by", args);
    return reserved ? [short, t("screen.short.reserved", { amount: money.format(reserved) })] : short;
  });
}
