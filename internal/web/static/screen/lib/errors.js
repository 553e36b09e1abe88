// Refusals, in the screen's language and money. The API's own detail is in English and
// names its fields, so the words come from the problem's code, its pointer and its bounds.
import { Problem } from "../../croupier.js";
import { language, t } from "./i18n.js";

/** @import { Money } from "./money.js" */

/** What the bounds of a field measure, where that is not a plain number. */
const MEASURES = {
  money: /\/(added|amount|amounts\/\d+|balance|buy_in|credit_limit|final_table|max_stake|stake|wager)$/,
  text: /\/(code|format|items\/\d+|label|name|name_one|notes|reason|symbol|url|words)$/,
  list: /\/(amounts|character_ids|denominations|items|seats|shares|spends)$/,
};

/**
 * What to say of any error. A message for the code and the field is preferred to one for the code alone.
 * @param {unknown} error
 * @param {{ money?: Money }} [table] There is none until someone has signed in.
 */
export function problemText(error, table) {
  if (!(error instanceof Problem)) return error instanceof Error ? error.message : String(error);
  if (error.code === "unreachable") return t("screen.unreachable");
  const { pointer = "", minimum, maximum } = error.errors[0] ?? {};
  const measure = Object.entries(MEASURES).find(([, fields]) => fields.test(pointer))?.[0] ?? "number";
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
  return t(key ?? "screen.problem.internal");
}
